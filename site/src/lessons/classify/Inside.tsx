/** Look inside: any sentence or test window, read by each trained cell, a step at a time. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Stepper } from "../../figures/stepper/Stepper";
import { Transport } from "../../figures/stepper/Transport";
import type { ClassifierReading } from "../../generated/labs";
import { cellTitle } from "../../lab/cells";
import { useJobs } from "../../lab/jobs";
import { runTitle } from "../../lab/names";
import { type Source, useCall } from "../../platform/python/hooks";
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
import { type Input, inputFor, SentenceBox, WindowBox } from "./InsideInput";
import { Answer, Lane } from "./Lane";
import { type ClassifyJobs, lab } from "./lab";
import { settings } from "./settings";
import { METHODS, t } from "./strings";
import { Handicapped, TrainCells } from "./TrainCells";
import { type Run, withOtherCells, work } from "./workspace";

type Slot = { value: number };

const TICK_PIXELS = 15;

function TrackingUnit({ run, reading }: { run: Run; reading: ClassifierReading }) {
  const [{ unit, classes, labels }, chances] = [reading, reading.network ?? reading.chances];
  const [number, label] = [unit.index + 1, classes[unit.toward]];
  const [box, width] = useWidth<HTMLParagraphElement>();
  const named =
    reading.kind === "sentences" &&
    labels.length * Math.max(...labels.map(({ length }) => 0.5 + length / 2)) * TICK_PIXELS < width;
  const stride = named ? 1 : Math.ceil(labels.length / 8);
  const ticks = labels
    .map((text, at) => ({ x: at + 1, label: named ? text : String(at + 1) }))
    .filter((_, at) => at % stride === 0);
  const { cell, units } = run.asked;
  return (
    <>
      <p ref={box} data-testid="tracking-unit" data-value={number}>
        {t.unitFound({
          cell: cellTitle(cell),
          units,
          number,
          label,
          correlation: fixed(Math.abs(unit.correlation)),
        })}
      </p>
      <LineChart
        title={t.unitChart()}
        height={170}
        x={labels.map((_, at) => at + 1)}
        xLabel={t.position()}
        yLabel={t.unitAxis()}
        yRange={[-1.05, 1.05]}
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
function InStepper({ run, input, step, best }: { run: Run; input: Input; step: Slot; best: number }) {
  const opened = useCall("classify.inside.open_cell", { model: run.model, given: input });
  const unit = useSignal(best + 1);
  return (
    <>
      {refusalOf(opened)}
      {opened.data && <Stepper walk={opened.data} step={step} unit={unit} />}
    </>
  );
}

/** `readings` holds an answer only while it is about the run that is now in its place. */
function useReadings(runs: Run[], input: Input) {
  const isBlank = typeof input === "string" && !input.trim();
  const useReading = (run: Run | undefined) => {
    const answer = useCall("classify.inside.read", run && !isBlank ? { model: run.model, given: input } : null);
    const about = useRef<Run | undefined>(undefined);
    if (answer.state === "done") about.current = run;
    const reading = about.current?.id === run?.id && !isBlank && !answer.error ? answer.data : undefined;
    return { answer, lane: run && reading ? [{ run, reading }] : [] };
  };
  const all = [useReading(runs[0]), useReading(runs[1]), useReading(runs[2]), useReading(runs[3])];
  return {
    lanes: all.flatMap(({ lane }) => lane),
    sources: all.flatMap(({ answer }): Source[] => (answer.state === "idle" ? [] : [{ ...answer, waiting: false }])),
  };
}

function useInside() {
  const run = work.chosen.value;
  const input = run ? inputFor(run) : "";
  return { run, input, ...useReadings(run ? withOtherCells(run) : [], input) };
}

function View({ jobs, inside: { run, input, lanes } }: { jobs: ClassifyJobs; inside: ReturnType<typeof useInside> }) {
  // Until the student picks a step, it rests at the end, and so follows their typing.
  const picked = useSignal<number | null>(null);
  const cell = useSignal<string | null>(null);
  useLayoutEffect(() => {
    picked.value = null;
  }, [input]);
  if (!run) {
    return (
      <>
        <p class="bench-empty">{t.trainFirst({ data: work.title(work.focus.value) })}</p>
        <TrainCells jobs={jobs} />
      </>
    );
  }
  const opened =
    lanes.find((lane) => cellTitle(lane.run.asked.cell) === (cell.value ?? cellTitle(run.asked.cell))) ?? lanes[0];
  const steps = opened?.reading.labels.length ?? 0;
  const step = {
    get value() {
      return Math.min(picked.value ?? steps, steps);
    },
    set value(next) {
      picked.value = next;
    },
  };
  const colour = settings.colour.value;
  const unknown = opened?.reading.labels.filter((_, at) => opened.reading.unseen[at]) ?? [];
  const classes = opened?.reading.classes ?? [];
  const [up, down] = polesOf(classes);

  return (
    <>
      <Handicapped run={run} jobs={jobs} />
      {typeof input !== "string" && <WindowBox run={run} readings={input} />}
      {typeof input === "string" && run.kind === "sentences" && (
        <SentenceBox run={run} text={input === " " ? "" : input} />
      )}
      {typeof input === "string" && !input.trim() && (
        <p class="bench-empty">{run.kind === "sensors" ? t.needsWindows() : t.typeSomething()}</p>
      )}
      {opened && (
        <>
          <div class="controls inside-controls">
            <Control setting={settings.colour} compact />
            {colour !== "gradient" && colour !== "unit" && <Control setting={settings.of} compact />}
            <Transport step={step.value} steps={steps} onStep={(next) => (step.value = next)} />
          </div>
          <p class="hint">
            {classes.length === 2 ? t.swingOfTwo({ up: classes[up], down: classes[down] }) : t.swingOfMany()}{" "}
            {t[`${colour}Help`]()} {opened.reading.network && t.mixHelp()}
          </p>
          {classes.length > 2 && (
            <Legend entries={classes.map((label, index) => ({ label, tone: classTone(classes, index), dots: true }))} />
          )}
          {lanes.map((lane) => (
            <Lane
              key={lane.run.id}
              cell={lane.run.asked.cell}
              accuracy={lane.run.summary?.test.accuracy}
              reading={lane.reading}
              step={Math.min(picked.value ?? Number.POSITIVE_INFINITY, lane.reading.labels.length)}
              onStep={(next) => {
                step.value = next;
                cell.value = cellTitle(lane.run.asked.cell);
              }}
            />
          ))}
          <p class="row inside-blind">
            {opened.reading.network && (
              <span>
                {t.alone({ cell: cellTitle(opened.run.asked.cell) })}{" "}
                <Answer classes={classes} chances={opened.reading.network[steps - 1]} testId="chance-alone" />
              </span>
            )}
            {opened.reading.unordered.length > 0 && (
              <span>
                {METHODS.unordered()}{" "}
                <Answer classes={classes} chances={opened.reading.unordered} testId="chance-unordered" />
              </span>
            )}
            <span class="hint">{runTitle(lab, run)}</span>
          </p>
          {unknown.length > 0 && (
            <p class="hint" data-testid="unseen-note">
              {t.unseenNote({ characters: [...new Set(unknown)].join(" ") })}
            </p>
          )}
          {opened.reading.cut > 0 && <p class="hint">{t.cutNote({ count: opened.reading.cut })}</p>}
        </>
      )}
      <TrainCells jobs={jobs} />
      {opened && (
        <div class="stack inside-deeper">
          {lanes.length > 1 && (
            <Segments
              label={t.openedCell()}
              value={cellTitle(opened.run.asked.cell)}
              options={lanes.map(({ run: { asked } }) => [cellTitle(asked.cell), cellTitle(asked.cell)])}
              onChange={(next) => (cell.value = next)}
            />
          )}
          <Fold summary={t.unitChart()}>
            <TrackingUnit {...opened} />
          </Fold>
          <Fold
            summary={<span data-testid="open-stepper">{t.inStepper({ cell: cellTitle(opened.run.asked.cell) })}</span>}
          >
            <InStepper
              key={opened.run.id}
              run={opened.run}
              input={input}
              step={step}
              best={opened.reading.unit.index}
            />
          </Fold>
        </div>
      )}
    </>
  );
}

/** As a tab of the lab, where the lesson is not around it. */
export function Inside({ jobs }: { jobs: ClassifyJobs }) {
  const inside = useInside();
  return (
    <>
      {inside.sources.map(refusalOf).find(Boolean)}
      <View jobs={jobs} inside={inside} />
    </>
  );
}

export function InsideFigure() {
  const [jobs, inside] = [useJobs(lab), useInside()];
  // The cells all refuse the same input, and once is enough.
  const failed = inside.sources.find(({ error }) => error);
  return (
    <Figure title={t.insideTitle()} class="classify" sources={[jobs.source, ...(failed ? [failed] : inside.sources)]}>
      <View jobs={jobs} inside={inside} />
    </Figure>
  );
}
