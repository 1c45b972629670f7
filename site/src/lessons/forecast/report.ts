/** A forecast's part of the report. */
import type { RunView, WrittenBlock } from "../../generated/labs";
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
  subjectTitle,
  timeTitle,
  transformTitle,
  untold,
} from "./describe";
import { pinned } from "./Pins";
import { label, THEORY, t } from "./strings";
import { futureTable, scoreTable } from "./tables";
import { type Run, work } from "./workspace";

const MOST_FUTURE_ROWS = 12;

function dataBlocks(run: Run, { axis, account, charts, summary }: RunView) {
  const { source } = run;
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
      [t.valueCount(), fixed(summary.values, 0)],
      [t.gaps(), t.gapsFact({ missing: fixed(account.missing, 0), absent: fixed(account.absent, 0) })],
      ...(done.length > 0 ? done : [t.nothingDone()]).map((step, index): [string, string] => [
        index ? "" : t.done(),
        step,
      ]),
    ),
    splitChart(source, axis, charts.all),
    ...pinned(work.dataKey(run)),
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

/** A draft on the cell that was used, for the student to put in their own words. */
function theory({ model: { settings } }: Run): WrittenBlock {
  const { cell, transform } = settings;
  const text = [
    THEORY.recurrent(),
    typeof cell === "string" ? THEORY[cell]() : THEORY.own({ cell: cellTitle(cell) }),
    transform === "trend_season" ? THEORY.corrects() : THEORY.alone(),
  ].join(" ");
  return {
    kind: "written",
    name: "theory",
    label: t.theoryOf({ cell: cellTitle(cell) }),
    prompt: t.theoryPrompt(),
    text,
  };
}

export function reportParts(run: Run & { view: RunView }): ReportParts {
  const { view } = run;
  const { summary, story, tested, unanswered, axis, account } = view;
  return {
    title: t.reportTitleOf({ quantity: subjectTitle(run.source, axis) }),
    background: [[t.sectionTheory(), [theory(run)]]],
    data: dataBlocks(run, view),
    method: methodBlocks(run, view),
    results: [
      [
        t.sectionFuture(),
        [
          sentences(...said([...(unanswered ? [unanswered] : []), ...story])),
          futureChart(run, view),
          summary.future.length > 0 && futureTable(run, view, MOST_FUTURE_ROWS),
          distanceChart(run, view),
          sentences(...said(untold(summary.future_findings, view))),
        ],
      ],
      [
        t.sectionResult(),
        [
          testChart(run, view),
          scoreTable(run, view),
          sentences(...said(untold(summary.findings, view))),
          ...pinned(run.id),
        ],
      ],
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
