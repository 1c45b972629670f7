/** The lab's tables as plain data, for the page and the report. */

import type { FittedRun, RunView, Scores, TableBlock } from "../../generated/labs";
import { fixed, percent } from "../../platform/ui/format";
import { alike, amount, futureTitle, modelTitle, stepCount, subjectTitle, timeTitle } from "./describe";
import { label, t } from "./strings";

export type ScoreCell = { testId: string; value: number | null; text: string };
export type ScoreRow = { name: string; title: string; cells: ScoreCell[] };

const cell = (testId: string, value: number | null, show: (value: number) => string, none = "–"): ScoreCell => ({
  testId,
  value,
  text: value === null ? none : show(value),
});
const share = (value: number) => percent(value, 1);

/** The network's test scores, then each baseline's. */
export function scoreRows({ model }: FittedRun, { summary }: RunView): ScoreRow[] {
  const methods: [string, Scores][] = [["network", summary.test], ...Object.entries(summary.baselines)];
  const titles: Record<string, string> = {
    network: modelTitle(model.settings),
    seasonal: t.seasonAgo({ season: summary.season ?? "" }),
  };
  const { up, direction_accuracy } = summary.direction_baseline;
  return [
    ...methods.map(([name, scores]) => ({
      name,
      title: titles[name] ?? label(name),
      cells: [
        cell(`mae-${name}`, scores.mae, amount),
        cell(`rmse-${name}`, scores.rmse, amount),
        cell(`mape-${name}`, scores.mape, (value) => `${fixed(value, 1)}%`),
        cell(`direction-${name}`, name === "last_value" ? null : scores.direction_accuracy, share),
      ],
    })),
    {
      name: "always",
      title: label(up ? "always_up" : "always_down"),
      cells: [
        ...["mae", "rmse", "mape"].map((score) => cell(`${score}-always`, null, amount)),
        cell("direction-always", direction_accuracy, share),
      ],
    },
  ];
}

export function scoreTable(run: FittedRun, view: RunView): TableBlock {
  return {
    kind: "table",
    title: t.scoresCaption({
      distance: stepCount(run.model.settings.horizon, view.axis),
      count: fixed(view.summary.periods.test.samples, 0),
    }),
    head: [t.method(), "MAE", "RMSE", "MAPE", label("direction")],
    rows: scoreRows(run, view).map(({ title, cells }) => [title, ...cells.map(({ text }) => text)]),
    marked: 0,
  };
}

/** With `most`, that many evenly spaced rows, the last among them. */
export function futureTable(run: FittedRun, view: RunView, most = view.summary.future.length): TableBlock {
  const { future, reach } = view.summary;
  const stride = Math.ceil(future.length / most);
  const show = (value: number | null) => (value === null ? "–" : amount(value));
  const columns = reach.network > 0 && future[0].baseline !== null ? 5 : 4;
  return {
    kind: "table",
    title: (stride > 1 ? t.futureTableThinned : t.futureTable)({ stride, series: subjectTitle(run.source, view.axis) }),
    head: [label("time"), futureTitle(run, view), label("low"), label("high"), label("trend_season")].slice(0, columns),
    rows: future
      .filter((_, index) => (future.length - 1 - index) % stride === 0)
      .map(({ time, value, low, high, baseline }) =>
        [timeTitle(time, view.axis), ...[value, low, high, baseline].map(show)].slice(0, columns),
      ),
  };
}

export function worstTable({ source }: FittedRun, { summary: { worst }, axis }: RunView): TableBlock {
  const show = alike(
    worst.flatMap(({ actual, predicted }) => [actual, predicted]),
    5,
  );
  return {
    kind: "table",
    title: t.worstTable({ quantity: subjectTitle(source, axis) }),
    head: [label("time"), label("period"), t.actual(), t.predicted(), t.error()],
    rows: worst.map(({ time, period, actual, predicted, error }) => [
      timeTitle(time, axis),
      label(period),
      ...[actual, predicted, error].map(show),
    ]),
  };
}
