/** The main lab: data, a network, its result, and the runs so far. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DataPicker } from "../../data/DataPicker";
import type { ForecastPlan, ProjectRun, RunView } from "../../generated/labs";
import { type Source, useCall, useJob } from "../../python/hooks";
import { Breakdown } from "../../python/parts";
import { wordCode } from "../../python/wording";
import { isHidden } from "../../state/page";
import { Control } from "../../ui/Control";
import { DataTable } from "../../ui/DataTable";
import { ErrorNotice, Figure } from "../../ui/Figure";
import { Fold } from "../../ui/Fold";
import { brief, fixed } from "../../ui/format";
import { Segments } from "../../ui/inputs";
import { JobControls } from "../../ui/JobControls";
import { LineChart } from "../../ui/LineChart";
import { theme } from "../../ui/theme";
import { forecastChart, rangeOf, timeTitle } from "./charts";
import { networkTitle } from "./describe";
import { LossChart } from "./LossChart";
import { ModelControls } from "./ModelControls";
import { RunsTable } from "./RunsTable";
import { Findings, ScoreTable } from "./Scores";
import { chosenSettings, RANGES, settings } from "./settings";
import { label, t } from "./strings";
import { addRun, choose, chosen, dataset, openDataset, restored, runArgs, startWorkspace } from "./workspace";
import "./forecast.css";

/** An answer with what it was asked about. The pair stays up while the next answer is on its way. */
function useSettled<About, Data>(about: About | undefined, { state, data }: Source & { data?: Data }) {
  const settled = useRef<[About, Data] | undefined>(undefined);
  if (state !== "running") settled.current = state === "done" && about && data ? [about, data] : undefined;
  return settled.current;
}

function ResultChart({ run, view }: { run: ProjectRun; view: RunView }) {
  return <LineChart key={theme.value} {...forecastChart(run.source, view.axis, view.charts[rangeOf(view)])} />;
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

function FutureTable({ summary: { future }, axis }: RunView) {
  return (
    <Fold summary={t.futureTable()}>
      <DataTable
        caption={t.futureTable()}
        head={["time", "network", "low", "high"].map((name) => label(name))}
        count={future.length}
        row={(index) => {
          const { time, value, low, high } = future[index];
          return [
            timeTitle(time, axis),
            ...[value, low, high].map((number) => (number === null ? "–" : brief(number, 5))),
          ];
        }}
      />
    </Fold>
  );
}

function splitWords({ samples }: ForecastPlan): string {
  return t.split(Object.fromEntries(Object.entries(samples).map(([name, count]) => [name, fixed(count, 0)])));
}

export function ForecastLab() {
  useLayoutEffect(startWorkspace, []);
  const unsettled = useSignal(false);
  const [data, run] = [dataset.value, chosen.value];
  const args = { ...data, settings: chosenSettings() };
  const plan = useCall("forecast.plan", restored.value ? args : null);
  const job = useJob("forecast.train");
  const show = useCall("forecast.show", run ? runArgs(run) : null);
  const planned = useSettled(data.source, plan);
  const shown = useSettled(run, show);
  const answered = useRef(false);
  answered.current ||= plan.state === "done" || plan.state === "failed";

  // What a stopped or failed job leaves on screen belongs to the data and settings that it started with.
  const asked = JSON.stringify([args.source, args.settings, data.data.length]);
  const started = useRef("");
  const training = job.state === "running";
  const jobShows = training || (started.current === asked && job.state !== "done" && !run);

  async function train() {
    started.current = asked;
    if (plan.state !== "failed") choose(null);
    const fitted = await job.start(args);
    if (fitted) addRun(fitted, data);
  }

  const idle: Source = { state: "idle", error: undefined, waiting: false };
  const sources: Source[] = [
    { ...plan, waiting: !answered.current },
    jobShows ? job : run ? { ...show, waiting: false } : idle,
  ];
  // A refusal is shown beside the controls, not at the top of this tall figure.
  const refusal = sources.find(({ error }) => error && !(error instanceof Breakdown))?.error;
  const last = job.progress.at(-1);
  const history = shown?.[0].history;

  return (
    <Figure
      title={t.labTitle()}
      class="forecast"
      sources={sources.map((source) => (source.error instanceof Breakdown ? source : { ...source, error: undefined }))}
    >
      {answered.current && !isHidden("data") && !isHidden(settings.sample.name) && (
        <section class="forecast-part" aria-label={t.partData()}>
          <p class="forecast-part-title">{t.partData()}</p>
          <DataPicker
            value={data}
            onChange={openDataset}
            onUnsettled={(now) => {
              unsettled.value = now;
            }}
          />
        </section>
      )}
      {answered.current && (
        <section class="forecast-part" aria-label={t.partTrain()}>
          <p class="forecast-part-title">{t.partTrain()}</p>
          <ModelControls planned={plan.data?.settings} />
          <JobControls
            run={jobShows ? job : { ...job, state: shown ? "done" : "idle" }}
            onStart={train}
            share={jobShows && last ? last.step / last.steps : 0}
            disabled={unsettled.value}
          />
          {unsettled.value && <p class="hint">{t.settleFirst()}</p>}
          {refusal !== undefined && <ErrorNotice error={refusal} />}
          <div class="forecast-charts">
            {jobShows && last ? (
              <LossChart checks={job.progress} />
            ) : history ? (
              <LossChart checks={history.checks} kept={history.best_step} />
            ) : shown ? (
              <p class="forecast-empty">{t.noHistory()}</p>
            ) : (
              planned && (
                <div class="forecast-empty">
                  <p>{splitWords(planned[1])}</p>
                  <p>{t.pressTrain()}</p>
                </div>
              )
            )}
            {shown ? (
              <ResultChart run={shown[0]} view={shown[1]} />
            ) : (
              planned && (
                <LineChart key={theme.value} {...forecastChart(planned[0], planned[1].axis, planned[1].chart)} />
              )
            )}
          </div>
          {shown && (
            <>
              <div class="controls forecast-views">
                <p class="forecast-run-title">
                  {t.runTitle({ number: shown[0].number, network: networkTitle(shown[0].model.settings) })}
                </p>
                <RangeSwitch view={shown[1]} />
                <Control setting={settings.baseline} compact />
              </div>
              <div class="columns">
                <div class="scrolls" tabIndex={0}>
                  <ScoreTable summary={shown[1].summary} />
                </div>
                <Findings summary={shown[1].summary} />
              </div>
              {shown[1].summary.future.length > 0 && <FutureTable {...shown[1]} />}
            </>
          )}
          <p class="unseen" role="status">
            {shown && wordCode(shown[1].summary.findings[0].code, shown[1].summary.findings[0].values)}
          </p>
        </section>
      )}
      {answered.current && !isHidden("runs") && (
        <section class="forecast-part" aria-label={t.partRuns()}>
          <p class="forecast-part-title">{t.partRuns()}</p>
          <RunsTable testMae={shown && shown[0] === run ? shown[1].summary.test.mae : undefined} />
        </section>
      )}
    </Figure>
  );
}
