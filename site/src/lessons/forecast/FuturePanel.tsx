/** “Until when?”: the forecast beyond the data's end, and the one figure that the student asked for. */

import type { ForecastAxis, RunView } from "../../generated/labs";
import { columnTitle } from "../../lab/data/dataset";
import { BlockChart, BlockTable } from "../../lab/report/BlockViews";
import type { Answer } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { ErrorNotice } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { brief } from "../../platform/ui/format";
import { NumberField, TextField } from "../../platform/ui/inputs";
import { Value } from "../../platform/ui/Value";
import { futureChart } from "./charts";
import { amount, figureWords, stepCount, stepUnit, timeTitle } from "./describe";
import { type ForecastJobs, lab, show } from "./lab";
import { Heading, NoResult, Sentences } from "./ResultPanels";
import { chosenQuestion, settings } from "./settings";
import { t } from "./strings";
import { futureTable } from "./tables";
import type { Run } from "./workspace";

type Props = {
  run?: Run;
  axis?: ForecastAxis;
  /** How many steps the question in the boxes comes to. */
  steps: Answer<number | null>;
  jobs: ForecastJobs;
  blocked: boolean;
};

/** A date or a number of steps. Each empties the other, and the box of steps shows what a date comes to. */
function Reach({ axis, steps, view }: Pick<Props, "axis" | "steps"> & { view?: RunView }) {
  const { until, ahead } = settings;
  const dated = axis?.first_time !== null || until.value !== "";
  const count = ahead.value || (steps.state === "done" && steps.data) || view?.summary.future.length || 1;
  return (
    <>
      {dated && !isHidden(until.name) && (
        <TextField
          name={until.name}
          label={t.untilExample()}
          value={until.value}
          limit={24}
          accept={(text) => until.parse(text) !== undefined}
          onChange={(text) => {
            [until.value, ahead.value] = [text, 0];
          }}
        />
      )}
      {ahead.shape.type === "number" && !isHidden(ahead.name) && (
        <NumberField
          {...ahead.shape}
          min={1}
          name={ahead.name}
          label={(dated ? t.orSteps : t.howManySteps)({ unit: stepUnit(axis) })}
          value={count}
          onChange={(next) => {
            [until.value, ahead.value] = ["", next];
          }}
        />
      )}
    </>
  );
}

function AskedFigure({ run, view: { figure, axis } }: { run: Run; view: RunView }) {
  if (!figure) return null;
  const { value, low, high } = figure;
  return (
    <div class="notice bench-figure">
      <p class="stat">
        <span class="hint">{columnTitle(run.source, axis.column)}</span>
        <Value testId="figure" value={value} show={(number) => brief(number, 4)} />
        <span class="hint">
          {low !== null && high !== null ? t.band({ low: amount(low), high: amount(high) }) : t.noBand()}
        </span>
      </p>
      <p data-testid="figure-words">{figureWords(figure, axis)}</p>
    </div>
  );
}

export function FuturePanel({ run, axis, steps, jobs, blocked }: Props) {
  const [question, view] = [chosenQuestion(), run?.view];
  const { first, last, take } = settings;
  const chart = run && view && futureChart(run, view);
  const spanned = Boolean(first.value || last.value);
  const isAnswered = JSON.stringify(question) === JSON.stringify(run?.question);
  return (
    <>
      <form
        class="controls bench-question"
        onSubmit={(event) => {
          event.preventDefault();
          if (run) jobs.perform("complete", (job) => show(job, { ...run, question }));
          else jobs.perform("train", lab.train);
        }}
      >
        <Reach {...{ axis, steps, view }} />
        {(axis?.first_time !== null || spanned) && (
          <>
            <Control setting={first} />
            <Control setting={last} />
            <Control setting={take} compact />
          </>
        )}
        <button
          type="submit"
          class={isAnswered && view?.looked_ahead ? "" : "primary"}
          data-testid="look-ahead"
          disabled={jobs.busy || blocked || steps.state === "failed"}
        >
          {run ? t.lookAhead() : t.trainAndLook()}
        </button>
      </form>
      {steps.error !== undefined ? (
        <ErrorNotice error={steps.error} />
      ) : (
        axis && (
          <p class="hint">
            {axis.last_time && t.dataEnds({ time: timeTitle(axis.last_time, axis) })}{" "}
            {steps.state === "done" && steps.data ? t.thatFar({ steps: stepCount(steps.data, axis) }) : ""}{" "}
            {axis.last_time && t.spanHint()}
          </p>
        )
      )}
      {run && view?.looked_ahead ? (
        <>
          <Heading run={run} view={view} />
          <AskedFigure run={run} view={view} />
          <div class="bench-result" data-testid="future" data-steps={view.summary.future.length}>
            {chart && <BlockChart block={chart} height={210} />}
            <Sentences of={view.summary.future_findings} source={run.source} testId="future-findings" />
          </div>
          {chart && (
            <Fold summary={t.futureTable()}>
              <FutureTable run={run} view={view} />
            </Fold>
          )}
        </>
      ) : (
        (jobs.busy || !view) && <NoResult jobs={jobs} />
      )}
    </>
  );
}

function FutureTable({ run, view }: { run: Run; view: RunView }) {
  return <BlockTable block={futureTable(run, view)} />;
}
