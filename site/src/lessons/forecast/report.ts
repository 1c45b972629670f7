/** The forecast report. Its five written parts are the five criteria of the teacher's rubric. */
import { computed } from "@preact/signals";
import type { ProjectExperiment, ProjectRun, RunView, WrittenBlock } from "../../generated/labs";
import { columnTitle } from "../../lab/data/dataset";
import { dotPlot, effectCharts, groupTable } from "../../lab/experiments/blocks";
import { type Block, citation, facts, predictionRemark, reportOf, sentences } from "../../lab/report/report";
import { NOTES, t as words } from "../../lab/report/strings";
import { wordCode } from "../../platform/python/wording";
import { fixed } from "../../platform/ui/format";
import { creditWords } from "../../platform/ui/SampleCredit";
import { errorChart, futureChart, lossChart, splitChart, testChart } from "./charts";
import {
  author,
  figureWords,
  inputsTitle,
  modelTitle,
  said,
  seriesTitle,
  stepCount,
  timeTitle,
  transformTitle,
} from "./describe";
import { experimentAccount, experimentOf } from "./experiment";
import { label, PROMPTS, t } from "./strings";
import { futureTable, runsTable, scoreTable, worstTable } from "./tables";
import { chosen, dataKey, experiments, focus, notes, predicted, restored, runs, viewOf } from "./workspace";

const MOST_FUTURE_ROWS = 12;

export function written(name: keyof typeof NOTES, more: Partial<WrittenBlock> = {}): WrittenBlock {
  return { kind: "written", name, label: NOTES[name](), prompt: PROMPTS[name](), text: notes.value[name], ...more };
}

function dataBlocks({ source }: ProjectRun, { axis, account, charts }: RunView) {
  const [{ first_time: first, last_time: last }, done] = [axis, said(account.done)];
  return [
    facts(
      [t.data(), seriesTitle(source, axis.column)],
      [
        t.recipeFact(),
        Object.entries(source.recipe ?? {})
          .map((pair) => pair.join(" = "))
          .join(", "),
      ],
      [wordCode("table.label_span"), first && last && `${timeTitle(first, axis)} – ${timeTitle(last, axis)}`],
      [wordCode("table.label_step"), first && wordCode(`table.step_${axis.step}`)],
      [t.valueCount(), fixed(axis.rows, 0)],
      [t.gaps(), t.gapsFact({ missing: fixed(account.missing, 0), absent: fixed(account.absent, 0) })],
      ...(done.length > 0 ? done : [t.nothingDone()]).map((step, index): [string, string] => [
        index ? "" : t.done(),
        step,
      ]),
    ),
    splitChart(source, axis, charts.all),
  ];
}

function methodBlocks(run: ProjectRun, { summary, axis }: RunView) {
  const { settings, columns } = run.model;
  const periods = Object.entries(summary.periods).map(([name, { first, last, samples }]): [string, string] => [
    label(name),
    t.period({ first: timeTitle(first, axis), last: timeTitle(last, axis), count: fixed(samples, 0) }),
  ]);
  const training = {
    rate: settings.rate,
    steps: settings.steps ?? "",
    kept: summary.best_step ?? "",
    seed: settings.seed,
  };
  return [
    facts(
      [t.model(), t.networkFact({ network: modelTitle(settings), count: fixed(summary.parameters, 0) })],
      [t.transform(), transformTitle(settings)],
      [t.window(), stepCount(settings.window ?? 0, axis)],
      [t.horizon(), stepCount(settings.horizon, axis)],
      [t.inputs(), inputsTitle(run.source, columns.slice(1))],
      ...periods,
      [t.training(), run.history ? t.trainingFact(training) : t.noHistory()],
    ),
    run.history && lossChart(run.history.checks, run.history.best_step),
  ];
}

function experimentBlocks(kept: ProjectExperiment): Block[] {
  const experiment = experimentOf(kept);
  return [
    facts([t.experimentNumber({ number: kept.number }), experimentAccount(kept)]),
    dotPlot(experiment),
    groupTable(experiment),
    ...(experiment.varied.length > 1 ? effectCharts(experiment) : []),
    { kind: "sentences", sentences: said(kept.comparison.findings, kept.source) },
  ];
}

/** The chosen run; failing that, the newest. */
export const reported = computed(() => chosen.value ?? runs.value.at(-1));

// Apart from the student's words, so that typing redraws no chart.
const computedParts = computed(() => {
  const run = reported.value;
  const view = viewOf(run);
  const about = (made: ProjectExperiment) => (run ? run.contest.startsWith(made.fingerprint) : true);
  const compared = experiments.value.filter(about).flatMap(experimentBlocks);
  if (!run || !view) return { data: [], method: compared, result: [], future: [] };
  const rivals = runs.value.filter(({ contest }) => contest === run.contest);
  const { summary, figure } = view;
  const ahead = summary.future.length > 0;
  return {
    data: dataBlocks(run, view),
    method: [...methodBlocks(run, view), ...compared, rivals.length > 1 && runsTable(rivals, run)],
    result: [
      testChart(run, view),
      scoreTable(run, view),
      sentences(...said(summary.findings)),
      errorChart(run, view),
      worstTable(run, view),
    ],
    future: [
      futureChart(run, view),
      sentences(figure && figureWords(figure, view.axis), ...said(summary.future_findings)),
      ahead && futureTable(run, view, MOST_FUTURE_ROWS),
    ],
  };
});

export const report = computed(() => {
  const [run, { data, method, result, future }] = [reported.value, computedParts.value];
  const view = viewOf(run);
  const credit = view?.account.credit;
  const { prediction, origin } = notes.value;
  const remark = predictionRemark(prediction, predicted.value[dataKey(run ?? focus.value)]);
  const needsOrigin = (run ?? focus.value).source.kind === "file";
  const source = credit
    ? creditWords(credit)
    : needsOrigin && origin.trim() && words.originCited({ origin: origin.trim() });
  const title =
    run && view ? t.reportTitleOf({ quantity: columnTitle(run.source, view.axis.column) }) : t.reportTitle();
  return reportOf(title, author(), [
    [words.sectionQuestion(), [written("question"), written("prediction", remark ? { remark } : {})]],
    [t.data(), [written("origin", { optional: !needsOrigin }), ...data, written("features")]],
    [words.sectionMethod(), [...method, written("method")]],
    [t.sectionResult(), result],
    [t.sectionFuture(), future],
    [words.sectionDiscussion(), [written("interpretation"), written("limits")]],
    [words.sectionSources(), [sentences(source, citation())]],
  ]);
});

export function reportToKeep() {
  if (!restored.value) return undefined;
  return Object.values(notes.value).some(Boolean) || reported.value?.source.kind === "file" ? report.value : null;
}
