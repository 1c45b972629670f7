/** A run's result: the answer in three sentences and two charts, and the rest folded. */
import type { Check, Finding, ForecastPlan, ScoredForecast } from "../../generated/labs";
import { runName } from "../../lab/names";
import { RunHeading } from "../../lab/RunList";
import { BlockChart, BlockTable, Sentences } from "../../lab/report/BlockViews";
import { isHidden } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { Fold } from "../../platform/ui/Fold";
import { fixed } from "../../platform/ui/format";
import { Segments } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { Stat, Value } from "../../platform/ui/Value";
import { distanceChart, futureChart, lossChart, rangeOf, splitChart, testChart } from "./charts";
import { amount, said, stepCount, subjectOf, untold } from "./describe";
import { type ForecastJobs, lab } from "./lab";
import { RANGES, settings } from "./settings";
import { t } from "./strings";
import { COLUMNS, futureTable, scoreRows, scoreTable } from "./tables";
import { type ScoredRun, work } from "./workspace";

const HEIGHT = 185;

export function Heading({ run }: { run: ScoredRun }) {
  const [{ window, horizon, seed }, { axis }] = [run.model.settings, run.view];
  return (
    <RunHeading lab={lab} run={run}>
      {t.runFacts({ window: stepCount(window ?? 0, axis), horizon: stepCount(horizon, axis), seed })}
    </RunHeading>
  );
}

const Findings = ({ of, testId }: { of: Finding[]; testId: string }) => (
  <Sentences of={said(of)} codes={of.map(({ code }) => code)} testId={testId} />
);

function Story({ run }: { run: ScoredForecast }) {
  const { figure, story, tested, unanswered } = run.view;
  const tone = story.at(-1)?.code !== tested.finding.code || tested.answer === "worse" ? "notice-warning" : "";
  return (
    <>
      {unanswered && <Notice kind="warning">{said([unanswered])[0]}</Notice>}
      <div class={`notice row bench-story ${tone}`} data-testid="verdict" data-answer={tested.answer}>
        {figure && <Stat label={subjectOf(run)} testId="figure" value={figure.value} show={amount} />}
        <Findings of={story} testId="story" />
      </div>
    </>
  );
}

function ScoreTable({ run }: { run: ScoredForecast }) {
  const rows = scoreRows(run);
  function cell(text: string, row: number, column: number) {
    const measure = COLUMNS[column - 1];
    return measure ? (
      <Value testId={`${measure}-${rows[row].name}`} value={rows[row][measure]} show={() => text} />
    ) : (
      text
    );
  }
  return <BlockTable block={scoreTable(run)} cell={cell} />;
}

/** With a question the future leads, and without one the test does. */
export function Outcome({ run, leads }: { run: ScoredForecast; leads: "future" | "test" }) {
  const [{ summary }, { history }] = [run.view, run];
  const ranges = Object.keys(RANGES) as (keyof typeof RANGES)[];
  const future = <BlockChart block={futureChart(run)} height={HEIGHT} />;
  const test = <BlockChart block={testChart(run)} height={HEIGHT} />;
  return (
    <>
      <Story run={run} />
      <div class="split bench-pair" data-testid="future" data-steps={summary.future.length}>
        {leads === "future" ? future : test}
        <BlockChart block={distanceChart(run)} height={HEIGHT} />
      </div>
      {leads === "test" && <ScoreTable run={run} />}
      <Fold summary={t.aboutTest()}>
        <div class="stack">
          <div class="row bench-views">
            {!isHidden(settings.view.name) && (
              <Segments
                bare
                label={t.view()}
                value={rangeOf(run)}
                options={ranges.map((range) => [range, RANGES[range]()])}
                onChange={(range) => (settings.view.value = range)}
              />
            )}
            <Control setting={settings.baseline} compact />
          </div>
          <div class="split bench-pair">
            {leads === "future" && test}
            {history && <BlockChart block={lossChart(history.checks, history.best_step)} height={HEIGHT} />}
            {leads === "future" && <ScoreTable run={run} />}
            <Findings of={untold(run, "findings")} testId="findings" />
          </div>
        </div>
      </Fold>
      <Fold summary={t.aboutFuture()}>
        <div class="split bench-pair">
          <div class="stack">
            {leads === "test" && future}
            <Findings of={untold(run, "future_findings")} testId="future-findings" />
          </div>
          {summary.future.length > 0 && <BlockTable block={futureTable(run)} />}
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
        <Button label={t.score()} testId="score" disabled={jobs.busy} onClick={() => jobs.complete(run)} />
      </div>
    );
  }
  if (!plan) return <p class="bench-empty">{t.trainFirst()}</p>;
  const samples = Object.entries(plan.samples).map(([name, count]) => [name, fixed(count, 0)]);
  return (
    <>
      <BlockChart block={splitChart({ source: work.focus.value.source, view: plan }, plan.chart)} height={260} />
      <p class="bench-empty">
        {t.split(Object.fromEntries(samples))} {t.trainFirst()}
      </p>
    </>
  );
}
