/** A forecast's part of the report. */
import type { WrittenBlock } from "../../generated/labs";
import { cellTitle } from "../../lab/cells";
import type { ReportParts } from "../../lab/lab";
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
import { type ScoredRun, work } from "./workspace";

const MOST_FUTURE_ROWS = 12;

function dataFacts({ source, view: { axis, account, summary } }: ScoredRun) {
  const { first_time: first, last_time: last } = axis;
  const recipe = Object.entries(source.recipe ?? {}).map((pair) => pair.join(" = "));
  return facts(
    [TABS.data(), seriesTitle(source, axis.column)],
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

/** A draft on the cell that was used, for the student to put in their own words. */
function theory({ model: { settings } }: ScoredRun): WrittenBlock {
  const cell = cellTitle(settings.cell);
  const text = [
    THEORY.recurrent(),
    typeof settings.cell === "string" ? THEORY[settings.cell]() : THEORY.own({ cell }),
    settings.transform === "trend_season" ? THEORY.corrects() : THEORY.alone(),
  ].join(" ");
  return { kind: "written", name: "theory", label: t.theoryOf({ cell }), prompt: t.theoryPrompt(), text };
}

export function reportParts(run: ScoredRun): ReportParts {
  const [{ summary, story, tested, unanswered, charts, account }, { history }] = [run.view, run];
  const future = [
    sentences(...said(unanswered ? [unanswered, ...story] : story)),
    futureChart(run),
    summary.future.length > 0 && futureTable(run, MOST_FUTURE_ROWS),
    distanceChart(run),
    sentences(...said(untold(run, "future_findings"))),
  ];
  const test = [testChart(run), scoreTable(run), sentences(...said(untold(run, "findings"))), ...pinned(run.id)];
  return {
    title: t.reportTitleOf({ quantity: subjectOf(run) }),
    background: [[t.sectionTheory(), [theory(run)]]],
    data: [dataFacts(run), splitChart(run, charts.all), ...pinned(work.dataKey(run))],
    method: [methodFacts(run), history && lossChart(history.checks, history.best_step)],
    results: [
      [t.sectionFuture(), future],
      [t.sectionResult(), test],
    ],
    credit: account.credit && creditWords(account.credit),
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
