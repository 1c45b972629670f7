/** Look inside: any sentence or test window, read by each trained cell, a step at a time. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Stepper } from "../../figures/stepper/Stepper";
import { Transport } from "../../figures/stepper/Transport";
import type { ClassifierReading } from "../../generated/labs";
import { cellTitle } from "../../lab/cells";
import { useJobs } from "../../lab/jobs";
import { runTitle } from "../../lab/names";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { fixed } from "../../platform/ui/format";
import { Segments } from "../../platform/ui/inputs";
import { Legend } from "../../platform/ui/Legend";
import { LineChart } from "../../platform/ui/LineChart";
import { refusalOf } from "../../platform/ui/refusals";
import { useWidth } from "../../platform/ui/useWidth";
import { classTone, polesOf } from "./describe";
import { type Input, InputBox, inputFor } from "./InsideInput";
import { Answer, Lane } from "./Lane";
import { type ClassifyJobs, lab } from "./lab";
import { settings } from "./settings";
import { METHODS, t } from "./strings";
import { Handicapped, TrainCells } from "./TrainCells";
import { type Run, withOtherCells, work } from "./workspace";

type Read = { run: Run; reading: ClassifierReading };

const TICK_PIXELS = 15;
const titleOf = (run: Run) => cellTitle(run.asked.cell);

function TrackingUnit({ run, reading }: Read) {
  const [{ unit, classes, labels }, chances] = [reading, reading.network ?? reading.chances];
  const [number, label] = [unit.index + 1, classes[unit.toward]];
  const [box, width] = useWidth<HTMLParagraphElement>();
  const named =
    reading.kind === "sentences" &&
    labels.length * Math.max(...labels.map(({ length }) => 0.5 + length / 2)) * TICK_PIXELS < width;
  const reach = 1.05 * Math.max(1, ...reading.unit_h.map(Math.abs)); // a custom cell's h need not be squashed
  const stride = named ? 1 : Math.ceil(labels.length / 8);
  const ticks = labels
    .map((text, at) => ({ x: at + 1, label: named ? text : String(at + 1) }))
    .filter((_, at) => at % stride === 0);
  const [cell, correlation] = [titleOf(run), fixed(Math.abs(unit.correlation))];
  return (
    <>
      <p ref={box} data-testid="tracking-unit" data-value={number}>
        {t.unitFound({ cell, units: run.asked.units, number, label, correlation })}
      </p>
      <LineChart
        title={t.unitChart()}
        height={170}
        x={labels.map((_, at) => at + 1)}
        xLabel={t.position()}
        yLabel={t.unitAxis()}
        yRange={[-reach, reach]}
        ticks={ticks}
        lines={[
          { label: t.unitLine({ number }), tone: "h", values: reading.unit_h },
          {
            label: t.chanceLine({ label }),
            tone: classTone(classes, unit.toward),
            dash: [5, 3],
            values: chances.map((row) => row[unit.toward]),
          },
        ]}
      />
    </>
  );
}

/** It opens on the unit that tracks the answer. */
function InStepper({ run, reading, input, step }: Read & { input: Input; step: { value: number } }) {
  const opened = useCall("classify.inside.open_cell", { model: run.model, given: input });
  const unit = useSignal(reading.unit.index + 1);
  return (
    <>
      {refusalOf(opened)}
      {opened.data && <Stepper walk={opened.data} step={step} unit={unit} />}
    </>
  );
}

/** What stands under the lanes: the other methods' answers, and what was not read. */
function Remarks({ run, reading: { classes, labels, network, unordered, unseen, cut } }: Read) {
  const unknown = new Set(labels.filter((_, at) => unseen[at]));
  return (
    <>
      <p class="row">
        {network && (
          <span>
            {t.alone({ cell: titleOf(run) })}{" "}
            <Answer classes={classes} chances={network[labels.length - 1]} testId="chance-alone" />
          </span>
        )}
        {unordered.length > 0 && (
          <span>
            {METHODS.unordered()} <Answer classes={classes} chances={unordered} testId="chance-unordered" />
          </span>
        )}
        <span class="hint">{runTitle(lab, run)}</span>
      </p>
      {unknown.size > 0 && (
        <p class="hint" data-testid="unseen-note">
          {t.unseenNote({ characters: [...unknown].join(" ") })}
        </p>
      )}
      {cut > 0 && <p class="hint">{t.cutNote({ count: cut })}</p>}
    </>
  );
}

/** The children stand between the lanes and the closer looks at one of them. */
function Lanes({ lanes, input, children }: { lanes: Read[]; input: Input; children: ComponentChildren }) {
  // Until the student picks a step, it rests at the end, and so follows their typing.
  const picked = useSignal(Infinity);
  const cell = useSignal<string | null>(null);
  useLayoutEffect(() => {
    picked.value = Infinity;
  }, [input]);
  const opened =
    lanes.find(({ run }) => (cell.value ? titleOf(run) === cell.value : run.id === work.chosen.value?.id)) ?? lanes[0];
  if (!opened) return children;
  const { classes, labels, network } = opened.reading;
  const step = {
    get value() {
      return Math.min(picked.value, labels.length);
    },
    set value(next) {
      picked.value = next;
    },
  };
  const [colour, [up, down]] = [settings.colour.value, polesOf(classes)];
  return (
    <>
      <div class="controls inside-controls">
        <Control setting={settings.colour} compact />
        {colour !== "gradient" && colour !== "unit" && <Control setting={settings.of} compact />}
        <Transport step={step.value} steps={labels.length} onStep={(next) => (picked.value = next)} />
      </div>
      <p class="hint">
        {classes.length === 2 ? t.swingOfTwo({ up: classes[up], down: classes[down] }) : t.swingOfMany()}{" "}
        {t[`${colour}Help`]()} {network && t.mixHelp()}
      </p>
      {classes.length > 2 && (
        <Legend entries={classes.map((label, index) => ({ label, tone: classTone(classes, index), dots: true }))} />
      )}
      {lanes.map(({ run, reading }) => (
        <Lane
          key={run.id}
          cell={run.asked.cell}
          accuracy={run.summary?.test.accuracy}
          reading={reading}
          step={Math.min(picked.value, reading.labels.length)}
          onStep={(next) => ([picked.value, cell.value] = [next, titleOf(run)])}
        />
      ))}
      <Remarks {...opened} />
      {children}
      <div class="stack inside-deeper">
        {lanes.length > 1 && (
          <Segments
            label={t.openedCell()}
            value={titleOf(opened.run)}
            options={lanes.map(({ run }) => [titleOf(run), titleOf(run)])}
            onChange={(next) => (cell.value = next)}
          />
        )}
        <Fold summary={t.unitChart()}>
          <TrackingUnit {...opened} />
        </Fold>
        <Fold summary={<span data-testid="open-stepper">{t.inStepper({ cell: titleOf(opened.run) })}</span>}>
          <InStepper key={opened.run.id} {...{ ...opened, input, step }} />
        </Fold>
      </div>
    </>
  );
}

/** The chosen run and its sister cells, each reading the same input. */
function useInside() {
  const run = work.chosen.value;
  const [runs, input] = run ? [withOtherCells(run), inputFor(run)] : [[], ""];
  const isBlank = typeof input === "string" && !input.trim();
  const models = runs.map(({ model }) => model);
  const answer = useCall("classify.inside.read_each", isBlank ? null : { models, given: input });
  // While the next answer is on its way, the last one stays for the runs that are still on show.
  const answered = useRef<Run[]>([]);
  if (answer.state === "done") answered.current = runs;
  const lanes = runs.flatMap((one) => {
    const reading = answer.data?.[answered.current.findIndex(({ id }) => id === one.id)];
    return reading && !isBlank && !answer.error ? { run: one, reading } : [];
  });
  return { run, input, isBlank, lanes, answer };
}

function View({ jobs, run, input, isBlank, lanes }: ReturnType<typeof useInside> & { jobs: ClassifyJobs }) {
  return (
    <>
      {run ? (
        <>
          <Handicapped run={run} jobs={jobs} />
          <InputBox run={run} input={input} />
          {isBlank && <p class="bench-empty">{run.kind === "sensors" ? t.needsWindows() : t.typeSomething()}</p>}
        </>
      ) : (
        <p class="bench-empty">{t.trainFirst({ data: work.title(work.focus.value) })}</p>
      )}
      <Lanes lanes={lanes} input={input}>
        <TrainCells jobs={jobs} />
      </Lanes>
    </>
  );
}

/** As a tab of the lab, where the lesson is not around it. */
export function Inside({ jobs }: { jobs: ClassifyJobs }) {
  const inside = useInside();
  return (
    <>
      {refusalOf(inside.answer)}
      <View jobs={jobs} {...inside} />
    </>
  );
}

export function InsideFigure() {
  const [jobs, inside] = [useJobs(lab), useInside()];
  const reading = inside.isBlank ? [] : [{ ...inside.answer, waiting: false }];
  return (
    <Figure title={t.insideTitle()} class="classify" sources={[jobs.source, ...reading]}>
      <View jobs={jobs} {...inside} />
    </Figure>
  );
}
