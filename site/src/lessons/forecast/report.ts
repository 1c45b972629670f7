/** A forecast's part of the report. */
import type { PlainSettings, WrittenBlock } from "../../generated/labs";
import { cellTitle } from "../../lab/cells";
import type { ReportFrame, ReportParts } from "../../lab/lab";
import { facts, sentences } from "../../lab/report/report";
import { wordCode } from "../../platform/python/wording";
import { fixed } from "../../platform/ui/format";
import { creditWords } from "../../platform/ui/SampleCredit";
import { distanceChart, futureChart, lossChart, splitChart, testChart } from "./charts";
import {
  inputsTitle,
  modelTitle,
  said,
  seriesTitle,
  stepCount,
  subjectOf,
  timeTitle,
  transformTitle,
  untold,
} from "./describe";
import { pinned } from "./Pins";
import { label, TABS, THEORY, t } from "./strings";
import { futureTable, scoreTable } from "./tables";
import { type KeptComparison, type Run, type ScoredRun, work } from "./workspace";

const MOST_FUTURE_ROWS = 12;

function dataFacts({ source, file, view: { axis, account, summary } }: ScoredRun) {
  const { first_time: first, last_time: last } = axis;
  const recipe = Object.entries(source.recipe ?? {}).map((pair) => pair.join(" = "));
  return facts(
    [TABS.data(), seriesTitle({ source, file }, axis.column)],
    [t.recipeFact(), recipe.join(", ")],
    [wordCode("table.label_span"), first && last && `${timeTitle(first, axis)} – ${timeTitle(last, axis)}`],
    [wordCode("table.label_step"), first && wordCode(`table.step_${axis.step}`)],
    [t.valueCount(), fixed(summary.values, 0)],
    [t.gaps(), t.gapsFact({ missing: fixed(account.missing, 0), absent: fixed(account.absent, 0) })],
    [t.done(), account.done.length > 0 ? said(account.done) : t.nothingDone()],
  );
}

function methodFacts({ source, history, model: { settings, columns }, view: { summary, axis } }: ScoredRun) {
  const { window, horizon, rate, steps, seed } = settings;
  const periods = Object.entries(summary.periods).map(([name, { first, last, samples }]): [string, string] => [
    label(name),
    t.period({ first: timeTitle(first, axis), last: timeTitle(last, axis), count: fixed(samples, 0) }),
  ]);
  const training = history && t.trainingFact({ rate, steps: steps ?? "", kept: history.best_step, seed });
  return facts(
    [t.model(), t.networkFact({ network: modelTitle(settings), count: fixed(summary.parameters, 0) })],
    [t.transform(), transformTitle(settings)],
    [t.window(), stepCount(window ?? 0, axis)],
    [t.horizon(), stepCount(horizon, axis)],
    [t.inputs(), inputsTitle(source, columns.slice(1))],
    ...periods,
    [t.training(), training ?? t.noHistory()],
  );
}

/** A draft on the cells that were used, for the student to put in their own words. */
function theory(used: PlainSettings[]): WrittenBlock {
  const text = new Set([
    THEORY.recurrent(),
    ...used.map(({ cell }) => (typeof cell === "string" ? THEORY[cell]() : THEORY.own({ cell: cellTitle(cell) }))),
    used[0].transform === "trend_season" ? THEORY.corrects() : THEORY.alone(),
  ]);
  const label = t.theoryOf({ cell: [...new Set(used.map(({ cell }) => cellTitle(cell)))].join(", ") });
  return { kind: "written", name: "theory", label, prompt: t.theoryPrompt(), text: [...text].join(" ") };
}

export function reportFrame(runs: Run[], comparisons: KeptComparison[]): ReportFrame {
  const models = [
    ...runs.slice(0, 1).map(({ model }) => model),
    ...comparisons.flatMap((one) => one.comparison.groups),
  ];
  const keys = new Set([runs[0] ?? comparisons[0] ?? work.focus.value, ...runs].map((one) => work.dataKey(one)));
  const credit = (runs[0]?.view ?? comparisons[0])?.axis.credit;
  return {
    background: [[t.sectionTheory(), [models.length > 0 && theory(models.map(({ settings }) => settings))]]],
    data: [...keys].flatMap(pinned),
    results: runs.map(({ id, number }) => [t.sectionErrors({ number }), pinned(id)]),
    credit: credit && creditWords(credit),
  };
}

export function reportParts(run: ScoredRun): ReportParts {
  const [{ summary, story, tested, unanswered, charts }, { history }] = [run.view, run];
  const future = [
    sentences(...said(unanswered ? [unanswered, ...story] : story)),
    futureChart(run),
    summary.future.length > 0 && futureTable(run, MOST_FUTURE_ROWS),
    distanceChart(run),
    sentences(...said(untold(run, "future_findings"))),
  ];
  const test = [testChart(run), scoreTable(run), sentences(...said(untold(run, "findings")))];
  return {
    title: t.reportTitleOf({ quantity: subjectOf(run) }),
    data: [dataFacts(run), splitChart(run, charts.all)],
    method: [methodFacts(run), history && lossChart(history.checks, history.best_step)],
    results: [
      [t.sectionFuture(), future],
      [t.sectionResult(), test],
    ],
    outcome: {
      verdict: said([tested.finding])[0],
      measure: t.testMae(),
      network: tested.network_mae,
      method: label(tested.method),
      simple: tested.simple_mae,
      higher_is_better: false,
    },
  };
}
