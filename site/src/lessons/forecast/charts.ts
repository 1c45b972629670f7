/** The lab's charts as plain data, the same on the page, in a picture and in the report. */
import type { ChartBlock, Check, ForecastChart, PlainLine, ScoredForecast } from "../../generated/labs";
import { futureTitle, methodTitle, quantityOf, type Series, stepUnit, subjectOf, timeTitle } from "./describe";
import { settings } from "./settings";
import { label, t } from "./strings";

const MOST_LEGIBLE_SAMPLES = 200;

/** A long test period is a blur, so it opens on its end. */
export function rangeOf({ view: { summary } }: ScoredForecast) {
  const chosen = settings.view.value;
  return chosen !== "auto" ? chosen : summary.periods.test.samples > MOST_LEGIBLE_SAMPLES ? "close" : "test";
}

export type LineStyle = Omit<PlainLine, "label" | "values">;
type Drawn = Omit<PlainLine, "values"> & { values?: PlainLine["values"] };

export const count = (values: PlainLine["values"] = []) => values.filter((value) => value !== null).length;
const periodTitle = (name: string) =>
  name === "future" ? t.later() : name === "unmeasured" ? t.unmeasured() : label(name);

/** The actual values, where the chart has them, and those of `more` that hold any. */
function timeChart(title: string, series: Series, chart: ForecastChart, more: Drawn[]): ChartBlock {
  const [{ axis }, width] = [series.view, chart.x.length > 400 ? 1 : 2];
  const lines: Drawn[] = [{ label: t.actual(), tone: "c", values: chart.lines.actual }, ...more];
  return {
    kind: "chart",
    title,
    x: chart.x,
    lines: lines.flatMap(({ values, ...line }) => (values && count(values) > 0 ? { width, ...line, values } : [])),
    x_label: axis.first_time ? label("time") : t.position(),
    y_label: quantityOf(series),
    periods: Object.entries(chart.starts).map(([name, x]) => ({ x, label: periodTitle(name) })),
    ...(axis.first_time && { time_length: timeTitle(axis.first_time, axis).length }),
  };
}

export const splitChart = (series: Series, chart: ForecastChart): ChartBlock =>
  timeChart(subjectOf(series), series, chart, []);

export function testChart(run: ScoredForecast): ChartBlock {
  const [chart, baseline] = [run.view.charts[rangeOf(run)], settings.baseline.value];
  const title = baseline === "none" ? "" : label(baseline);
  return timeChart(t.testChart({ series: subjectOf(run) }), run, chart, [
    { ...METHODS.last_value, label: title, values: chart.lines[baseline], width: 1.5 },
    { label: methodTitle(run, "network"), tone: "f", values: chart.lines.network },
  ]);
}

export function futureChart(run: ScoredForecast): ChartBlock | undefined {
  const { axis, charts, summary } = run.view;
  const [chart, end] = [charts.future, summary.future.at(-1)];
  if (!chart || !end) return undefined;
  const { future, baseline, low, high } = chart.lines;
  const [network, isShaped, dots] = [futureTitle(run), summary.reach.network > 0, count(future) === 1];
  const tone = isShaped ? "f" : "i";
  const style: LineStyle = dots ? { tone: "i", dots } : { ...METHODS.trend_season, width: 1.5 };
  const block = timeChart(t.futureChart({ series: subjectOf(run), time: timeTitle(end.time, axis) }), run, chart, [
    { ...style, label: label("trend_season"), values: isShaped ? baseline : undefined },
    { label: count(low) > 0 ? t.withBand({ network }) : network, tone, values: future, dots },
  ]);
  return { ...block, band: { tone, low, high } };
}

export function errorChart(run: ScoredForecast): ChartBlock {
  const { errors } = run.view.charts;
  const block = timeChart(t.errorChart({ series: subjectOf(run) }), run, errors, [
    { label: t.error(), tone: "f", values: errors.lines.error, width: 1 },
    { label: t.worst(), tone: "ink", values: errors.lines.worst, dots: true },
  ]);
  return { ...block, y_label: t.errorOf({ quantity: block.y_label }) };
}

/** The model is drawn first and wide, so that trend and season show on it where the two are one. */
const METHODS: Record<string, LineStyle> = {
  network: { tone: "f", width: 3 },
  last_value: { tone: "h", dash: [2, 3] },
  seasonal: { tone: "o", dash: [8, 3, 2, 3] },
  median: { tone: "edge", dash: [1, 4] },
  trend_season: { tone: "i", dash: [6, 4] },
};

/** The model's errors, beside those of the last value, of trend and season, and of `more` methods. */
export function methodLines(run: ScoredForecast, errors: ForecastChart["lines"], ...more: string[]): PlainLine[] {
  return Object.entries(METHODS)
    .filter(([name]) => errors[name] && ["network", "last_value", "trend_season", ...more].includes(name))
    .map(([name, style]) => ({ label: methodTitle(run, name), width: 1.5, ...style, values: errors[name] }));
}

/** As far as the question or the forecast reaches, and at least as far as the network does. */
export function distanceChart(run: ScoredForecast): ChartBlock {
  const { summary, tested, axis } = run.view;
  const { leads, mae } = summary.by_distance;
  const x = leads.filter((lead) => lead <= Math.max(tested.lead, summary.future.length, run.model.trust?.length ?? 1));
  const lines = methodLines(run, mae, "seasonal", tested.method).map((line) => ({
    ...line,
    values: line.values.slice(0, x.length),
    dots: x.length === 1,
  }));
  const largest = Math.max(...lines.flatMap(({ values }) => values.map(Number)));
  return {
    kind: "chart",
    title: t.distanceChart(),
    x,
    lines,
    x_label: t.distanceIn({ unit: stepUnit(axis) }),
    y_label: t.testMae(),
    log: tested.network_mae > 0 && largest > 20 * tested.network_mae,
  };
}

/** `kept` is the step whose weights the run ended with. */
export function lossChart(checks: Check[], kept?: number): ChartBlock {
  const best = checks.map((check) => (check.step === kept ? check.validation : null));
  const losses = checks.flatMap((check) => [check.train, check.validation]);
  return {
    kind: "chart",
    title: t.lossCurve(),
    x: checks.map((check) => check.step),
    lines: [
      { label: label("train"), tone: "rnn", values: checks.map((check) => check.train), dash: [5, 3] },
      { label: label("validation"), tone: "o", values: checks.map((check) => check.validation) },
      ...(kept === undefined ? [] : [{ label: t.keptStep(), tone: "ink" as const, values: best, dots: true }]),
    ],
    x_label: t.step(),
    y_label: t.loss(),
    log: Math.max(...losses) > 10 * Math.min(...losses),
  };
}
