/** A forecast's part of the report. */
import type { RunView } from "../../generated/labs";
import { columnTitle } from "../../lab/data/dataset";
import type { ReportParts } from "../../lab/lab";
import { facts, sentences } from "../../lab/report/report";
import { wordCode } from "../../platform/python/wording";
import { fixed } from "../../platform/ui/format";
import { creditWords } from "../../platform/ui/SampleCredit";
import { errorChart, futureChart, lossChart, splitChart, testChart } from "./charts";
import {
  figureWords,
  inputsTitle,
  modelTitle,
  said,
  seriesTitle,
  stepCount,
  timeTitle,
  transformTitle,
} from "./describe";
import { label, t } from "./strings";
import { futureTable, scoreTable, worstTable } from "./tables";
import type { Run } from "./workspace";

const MOST_FUTURE_ROWS = 12;

function dataBlocks({ source }: Run, { axis, account, charts }: RunView) {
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

function methodBlocks(run: Run, { summary, axis }: RunView) {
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

export function reportParts(run: Run & { view: RunView }): ReportParts {
  const { view } = run;
  const { summary, figure, axis, account } = view;
  const findings = said(summary.findings);
  const { against } = Object.values(summary.verdicts).at(-1) ?? { against: "last_value" };
  return {
    title: t.reportTitleOf({ quantity: columnTitle(run.source, axis.column) }),
    data: dataBlocks(run, view),
    method: methodBlocks(run, view),
    results: [
      [
        t.sectionResult(),
        [
          testChart(run, view),
          scoreTable(run, view),
          sentences(...findings),
          errorChart(run, view),
          worstTable(run, view),
        ],
      ],
      [
        t.sectionFuture(),
        [
          futureChart(run, view),
          sentences(figure && figureWords(figure, axis), ...said(summary.future_findings)),
          summary.future.length > 0 && futureTable(run, view, MOST_FUTURE_ROWS),
        ],
      ],
    ],
    credit: account.credit && creditWords(account.credit),
    outcome: {
      verdict: findings[0],
      measure: t.testMae(),
      network: summary.test.mae,
      method: label(against),
      simple: summary.baselines[against].mae,
      higher_is_better: false,
    },
  };
}
