/** A run's result on the test period, and its errors over the whole series. */
import type { Check, DataSource, Finding, ForecastPlan, RunView, Verdict } from "../../generated/labs";
import { runName } from "../../lab/names";
import { RunHeading } from "../../lab/RunList";
import { BlockChart, BlockTable } from "../../lab/report/BlockViews";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { DataTable } from "../../platform/ui/DataTable";
import { brief, fixed } from "../../platform/ui/format";
import { Segments } from "../../platform/ui/inputs";
import { Value } from "../../platform/ui/Value";
import { errorChart, lossChart, rangeOf, splitChart, testChart } from "./charts";
import { said, stepCount } from "./describe";
import { type ForecastJobs, lab, show } from "./lab";
import { RANGES, settings } from "./settings";
import { ANSWERS, label, t } from "./strings";
import { scoreRows, scoreTable, worstTable } from "./tables";
import type { Run } from "./workspace";
import { work } from "./workspace";

type Shown = { run: Run; view: RunView };

const HEIGHT = 175;
/** The findings that the second verdict says in short. */
const IN_VERDICT = /\.(best_is_|simple_)/;

export function Heading({ run, view: { axis } }: Shown) {
  const { window, horizon, seed } = run.model.settings;
  return (
    <RunHeading lab={lab} run={run}>
      {t.runFacts({ window: stepCount(window ?? 0, axis), horizon: stepCount(horizon, axis), seed })}
    </RunHeading>
  );
}

type SentencesProps = { of: Finding[]; source: DataSource; testId: string; except?: RegExp };

export function Sentences({ of, source, testId, except }: SentencesProps) {
  const shown = of.filter(({ code }) => !except?.test(code));
  return (
    <ul class="bench-sentences" data-testid={testId} data-codes={of.map(({ code }) => code).join(" ")}>
      {said(shown, source).map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

function VerdictCard({ name, verdict, learned }: { name: string; verdict: Verdict; learned: boolean }) {
  const { against, answer, ratio } = verdict;
  const kind = answer === "worse" ? "error" : answer === "better" && learned ? "good" : "warning";
  return (
    <p
      class={`notice notice-${kind} bench-verdict`}
      data-testid={`verdict-${name}`}
      data-answer={answer}
      data-value={ratio ?? undefined}
    >
      <span class="hint">{name === "last_value" ? t.againstLast() : t.againstBest({ method: label(against) })}</span>
      <span>
        <b>{ANSWERS[answer]()}</b>{" "}
        {ratio !== null && (
          <span class="hint">{t.ratio({ ratio: ratio < 0.1 || ratio >= 100 ? brief(ratio, 2) : fixed(ratio) })}</span>
        )}
      </span>
    </p>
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

export function ResultPanel({ run, view }: Shown) {
  const { summary } = view;
  return (
    <>
      <Heading run={run} view={view} />
      <div class="bench-verdicts">
        {Object.entries(summary.verdicts).map(([name, verdict]) => (
          <VerdictCard key={name} name={name} verdict={verdict} learned={summary.learned} />
        ))}
      </div>
      <div class="bench-result">
        <BlockChart block={testChart(run, view)} height={HEIGHT} />
        {run.history ? (
          <BlockChart block={lossChart(run.history.checks, run.history.best_step)} height={HEIGHT} />
        ) : (
          <p class="bench-empty">{t.noHistory()}</p>
        )}
      </div>
      <div class="bench-result">
        <div class="stack">
          <div class="row bench-views">
            <RangeSwitch view={view} />
            <Control setting={settings.baseline} compact />
          </div>
          <ScoreTable run={run} view={view} />
        </div>
        <Sentences of={summary.findings} source={run.source} testId="findings" except={IN_VERDICT} />
      </div>
    </>
  );
}

export function ErrorsPanel({ run, view }: Shown) {
  return (
    <>
      <Heading run={run} view={view} />
      <BlockChart block={errorChart(run, view)} height={170} />
      <div class="bench-result" data-testid="worst">
        <BlockTable block={worstTable(run, view)} />
        <ul class="bench-sentences">
          <li>{t.worstAbout()}</li>
          <li>{t.worstEcho()}</li>
          {run.history && <li>{t.worstInTraining()}</li>}
        </ul>
      </div>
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
