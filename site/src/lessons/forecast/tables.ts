/** The lab's tables as plain data, for the page and the report. */
import type { PickedRows, ScoredForecast, TableBlock } from "../../generated/labs";
import { brief, fixed, percent } from "../../platform/ui/format";
import { amount, futureTitle, methodTitle, stepCount, subjectOf, timeTitle } from "./describe";
import { label, t } from "./strings";

const shown = (value: number | null | undefined, show = amount) => (typeof value === "number" ? show(value) : "–");

const MEASURES = {
  mae: amount,
  rmse: amount,
  mape: (value: number) => `${fixed(value, 1)}%`,
  direction: (value: number) => percent(value, 1),
};
type Measure = keyof typeof MEASURES;
export const COLUMNS = Object.keys(MEASURES) as Measure[];
type ScoreRow = { name: string; title: string } & Partial<Record<Measure, number | null>>;

/** The network's test scores, then each baseline's. */
export function scoreRows(run: ScoredForecast): ScoreRow[] {
  const { test, baselines, season, direction_baseline: always } = run.view.summary;
  const methods = Object.entries({ network: test, ...baselines }).map(([name, scores]) => ({
    ...scores,
    name,
    title: name === "seasonal" ? t.seasonAgo({ season: season ?? "" }) : methodTitle(run, name),
    direction: name === "last_value" ? null : scores.direction_accuracy,
  }));
  const title = label(always.up ? "always_up" : "always_down");
  return [...methods, { name: "always", title, direction: always.direction_accuracy }];
}

export function scoreTable(run: ScoredForecast): TableBlock {
  const { axis, summary } = run.view;
  const [distance, count] = [stepCount(run.model.settings.horizon, axis), fixed(summary.periods.test.samples, 0)];
  return {
    kind: "table",
    title: t.scoresCaption({ distance, count }),
    head: [t.method(), "MAE", "RMSE", "MAPE", label("direction")],
    rows: scoreRows(run).map((row) => [row.title, ...COLUMNS.map((name) => shown(row[name], MEASURES[name]))]),
    marked: 0,
  };
}

/** With `most`, that many evenly spaced rows, the last among them. */
export function futureTable(run: ScoredForecast, most = run.view.summary.future.length): TableBlock {
  const [{ future, reach }, { axis }] = [run.view.summary, run.view];
  const stride = Math.ceil(future.length / most);
  const columns = reach.network > 0 && future[0].baseline !== null ? 5 : 4;
  return {
    kind: "table",
    title: (stride > 1 ? t.futureTableThinned : t.futureTable)({ stride, series: subjectOf(run) }),
    head: [label("time"), futureTitle(run), label("low"), label("high"), label("trend_season")].slice(0, columns),
    rows: future
      .filter((_, index) => (future.length - 1 - index) % stride === 0)
      .map(({ time, value, low, high, baseline }) =>
        [timeTitle(time, axis), ...[value, low, high, baseline].map((one) => shown(one))].slice(0, columns),
      ),
  };
}

export function worstTable(run: ScoredForecast): TableBlock {
  const [{ worst }, { axis }] = [run.view.summary, run.view];
  // The same decimals for all, enough for five digits of the largest.
  const largest = Math.max(0, ...worst.flatMap(({ actual, predicted }) => [actual, predicted].map(Math.abs)));
  const decimals = Math.max(4 - Math.floor(Math.log10(largest || 1)), 0);
  const show = (value: number) => (decimals > 7 || largest >= 1e12 ? brief(value, 5) : fixed(value, decimals));
  return {
    kind: "table",
    title: t.worstTable({ quantity: subjectOf(run) }),
    head: [label("time"), label("period"), t.actual(), t.predicted(), t.error()],
    rows: worst.map(({ time, period, actual, predicted, error }) => [
      timeTitle(time, axis),
      label(period),
      ...[actual, predicted, error].map(show),
    ]),
  };
}

export function pickedTable(run: ScoredForecast, rule: string, { errors: { picked, rest } }: PickedRows): TableBlock {
  const [count, others] = [fixed(picked.count, 0), fixed(rest.count, 0)];
  return {
    kind: "table",
    title: t.pickedTable({ series: subjectOf(run) }),
    head: [t.method(), t.pickedRows({ rule, count }), t.otherRows({ count: others })],
    rows: Object.keys(picked.mae).map((name) => [
      methodTitle(run, name),
      shown(picked.mae[name]),
      shown(rest.mae[name]),
    ]),
    marked: 0,
  };
}
