/** A run's result: the answer in three sentences and two charts, and the rest folded. */
import type { Check, FittedRun, ForecastPlan, RunView } from "../../generated/labs";
import { runName } from "../../lab/names";
import { RunHeading } from "../../lab/RunList";
import { BlockChart, BlockTable } from "../../lab/report/BlockViews";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { DataTable } from "../../platform/ui/DataTable";
import { Fold } from "../../platform/ui/Fold";
import { fixed } from "../../platform/ui/format";
import { Segments } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { Value } from "../../platform/ui/Value";
import { distanceChart, futureChart, lossChart, rangeOf, splitChart, testChart } from "./charts";
import { amount, said, stepCount, subjectTitle, untold } from "./describe";
import { type ForecastJobs, lab, show } from "./lab";
import { RANGES, settings } from "./settings";
import { t } from "./strings";
import { futureTable, scoreRows, scoreTable } from "./tables";
import { type Run, work } from "./workspace";

type Shown = { run: FittedRun; view: RunView };

const HEIGHT = 185;

export function Heading({ run, view: { axis } }: { run: Run; view: RunView }) {
  const { window, horizon, seed } = run.model.settings;
  return (
    <RunHeading lab={lab} run={run}>
      {t.runFacts({ window: stepCount(window ?? 0, axis), horizon: stepCount(horizon, axis), seed })}
    </RunHeading>
  );
}

type SentencesProps = { of: RunView["story"]; testId: string };

function Sentences({ of, testId }: SentencesProps) {
  return (
    <ul class="bench-sentences" data-testid={testId} data-codes={of.map(({ code }) => code).join(" ")}>
      {said(of).map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

function Story({ run, view: { figure, story, tested, axis, unanswered } }: Shown) {
  const warns = story.at(-1)?.code !== tested.finding.code || tested.answer === "worse";
  return (
    <>
      {unanswered && <Notice kind="warning">{said([unanswered])[0]}</Notice>}
      <div
        class={`notice bench-story ${warns ? "notice-warning" : ""}`}
        data-testid="verdict"
        data-answer={tested.answer}
      >
        {figure && (
          <p class="stat">
            <span class="hint">{subjectTitle(run.source, axis)}</span>
            <Value testId="figure" value={figure.value} show={amount} />
          </p>
        )}
        <Sentences of={story} testId="story" />
      </div>
    </>
  );
}

function ScoreTable({ run, view }: Shown) {
  const [{ title, head }, rows] = [scoreTable(run, view), scoreRows(run, view)];
  const row = (index: number) => [
    rows[index].title,
    ...rows[index].cells.map(({ testId, value, text }) => (
      <Value key={testId} testId={testId} value={value} show={() => text} />
    )),
  ];
  return <DataTable titled caption={title} head={head} count={rows.length} row={row} marked={0} />;
}

function RangeSwitch({ view }: { view: RunView }) {
  if (isHidden(settings.view.name)) return null;
  const ranges = Object.keys(RANGES) as (keyof typeof RANGES)[];
  return (
    <Segments
      bare
      label={t.view()}
      value={rangeOf(view)}
      options={ranges.map((range) => [range, RANGES[range]()])}
      onChange={(range) => {
        settings.view.value = range;
      }}
    />
  );
}

function TestChart({ run, view }: Shown) {
  return <BlockChart block={testChart(run, view)} height={HEIGHT} />;
}

function FutureChart({ run, view }: Shown) {
  const chart = futureChart(run, view);
  return chart ? <BlockChart block={chart} height={HEIGHT} /> : null;
}

/** With a question the future leads, and without one the test does. */
export function Outcome({ run, view, leads }: Shown & { leads: "future" | "test" }) {
  const [{ summary }, shown] = [view, { run, view }];
  return (
    <>
      <Story {...shown} />
      <div class="bench-result bench-pair" data-testid="future" data-steps={summary.future.length}>
        {leads === "future" ? <FutureChart {...shown} /> : <TestChart {...shown} />}
        <BlockChart block={distanceChart(run, view)} height={HEIGHT} />
      </div>
      {leads === "test" && <ScoreTable {...shown} />}
      <Fold summary={t.aboutTest()}>
        <div class="stack">
          <div class="row bench-views">
            <RangeSwitch view={view} />
            <Control setting={settings.baseline} compact />
          </div>
          <div class="bench-result bench-pair">
            {leads === "future" && <TestChart {...shown} />}
            {run.history && <BlockChart block={lossChart(run.history.checks, run.history.best_step)} height={HEIGHT} />}
            {leads === "future" && <ScoreTable {...shown} />}
            <Sentences of={untold(summary.findings, view)} testId="findings" />
          </div>
        </div>
      </Fold>
      <Fold summary={t.aboutFuture()}>
        <div class="bench-result bench-pair">
          <div class="stack">
            {leads === "test" && <FutureChart {...shown} />}
            <Sentences of={untold(summary.future_findings, view)} testId="future-findings" />
          </div>
          {summary.future.length > 0 && <BlockTable block={futureTable(run, view)} />}
        </div>
      </Fold>
    </>
  );
}

/** In a result's place: the training as it goes, a run that waits to be scored, or the split that a run would use. */
export function NoResult({ jobs, plan }: { jobs: ForecastJobs; plan?: ForecastPlan }) {
  const run = work.chosen.value;
  const checks = jobs.kind === "train" ? jobs.progress.filter((item): item is Check => "step" in item) : [];
  if (checks.length > 0 && (jobs.busy || !run)) {
    return <BlockChart block={lossChart(checks)} height={300} xRange={[0, checks[0].steps]} />;
  }
  if (jobs.busy && jobs.kind !== "compare") return <p class="bench-empty">{t.working()}</p>;
  if (run) {
    return (
      <div class="bench-empty">
        <p>{t.unscored({ run: runName(lab, run) })}</p>
        <button
          type="button"
          data-testid="score"
          disabled={jobs.busy}
          onClick={() => jobs.perform("complete", (job) => show(job, run))}
        >
          {t.score()}
        </button>
      </div>
    );
  }
  if (!plan) return <p class="bench-empty">{t.trainFirst()}</p>;
  const samples = Object.entries(plan.samples).map(([name, count]) => [name, fixed(count, 0)]);
  return (
    <>
      <BlockChart block={splitChart(work.focus.value.source, plan.axis, plan.chart)} height={260} />
      <p class="bench-empty">
        {t.split(Object.fromEntries(samples))} {t.trainFirst()}
      </p>
    </>
  );
}
