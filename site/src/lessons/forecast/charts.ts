/** The lab's charts as plain data, the same on the page, in a picture and in the report. */

import type {
  ChartBlock,
  Check,
  DataSource,
  FittedRun,
  ForecastAxis,
  ForecastChart,
  PlainLine,
  RunView,
} from "../../generated/labs";
import { columnTitle } from "../../lab/data/dataset";
import { futureTitle, modelTitle, stepUnit, subjectTitle, timeTitle } from "./describe";
import { settings } from "./settings";
import { label, t } from "./strings";

const MOST_LEGIBLE_SAMPLES = 200;

/** A long test period is a blur, so it opens on its end. */
export function rangeOf({ summary }: RunView) {
  const chosen = settings.view.value;
  return chosen !== "auto" ? chosen : summary.periods.test.samples > MOST_LEGIBLE_SAMPLES ? "close" : "test";
}

type Drawn = Omit<PlainLine, "values"> & { values?: PlainLine["values"] };

const count = (values: PlainLine["values"] = []) => values.filter((value) => value !== null).length;
const periodTitle = (name: string) =>
  name === "future" ? t.later() : name === "unmeasured" ? t.unmeasured() : label(name);

function timeChart(
  title: string,
  source: DataSource,
  axis: ForecastAxis,
  chart: ForecastChart,
  lines: Drawn[],
): ChartBlock {
  const width = chart.x.length > 400 ? 1 : 2;
  return {
    kind: "chart",
    title,
    x: chart.x,
    lines: lines.flatMap(({ values, ...line }) => (values && count(values) > 0 ? { width, ...line, values } : [])),
    x_label: axis.first_time ? label("time") : t.position(),
    y_label: columnTitle(source, axis.column),
    periods: Object.entries(chart.starts).map(([name, x]) => ({ x, label: periodTitle(name) })),
    ...(axis.first_time && { time_length: timeTitle(axis.first_time, axis).length }),
  };
}

const actual = ({ lines }: ForecastChart): Drawn => ({ label: t.actual(), tone: "c", values: lines.actual });

export const splitChart = (source: DataSource, axis: ForecastAxis, chart: ForecastChart): ChartBlock =>
  timeChart(subjectTitle(source, axis), source, axis, chart, [actual(chart)]);

export function testChart({ source, model }: FittedRun, view: RunView): ChartBlock {
  const [chart, baseline] = [view.charts[rangeOf(view)], settings.baseline.value];
  return timeChart(t.testChart({ series: subjectTitle(source, view.axis) }), source, view.axis, chart, [
    actual(chart),
    {
      label: baseline === "none" ? "" : label(baseline),
      tone: "h",
      values: chart.lines[baseline],
      dash: [2, 3],
      width: 1.5,
    },
    { label: modelTitle(model.settings), tone: "f", values: chart.lines.network },
  ]);
}

export function futureChart(run: FittedRun, view: RunView): ChartBlock | undefined {
  const [{ source }, { axis, charts, summary }] = [run, view];
  const [chart, end] = [charts.future, summary.future.at(-1)];
  if (!chart || !end) return undefined;
  const { future, baseline, low, high } = chart.lines;
  const network = futureTitle(run, view);
  const tone = summary.reach.network > 0 ? "f" : "i";
  const lone = count(future) === 1;
  const title = t.futureChart({ series: subjectTitle(source, axis), time: timeTitle(end.time, axis) });
  const block = timeChart(title, source, axis, chart, [
    actual(chart),
    {
      label: label("trend_season"),
      tone: "i",
      values: summary.reach.network > 0 ? baseline : undefined,
      ...(lone ? { dots: true } : { dash: [6, 4], width: 1.5 }),
    },
    { label: count(low) > 0 ? t.withBand({ network }) : network, tone, values: future, dots: lone },
  ]);
  return { ...block, band: { tone, low, high } };
}

export function errorChart({ source }: FittedRun, { axis, charts: { errors } }: RunView): ChartBlock {
  const block = timeChart(t.errorChart({ series: subjectTitle(source, axis) }), source, axis, errors, [
    { label: t.error(), tone: "f", values: errors.lines.error, width: 1 },
    { label: t.worst(), tone: "ink", values: errors.lines.worst, dots: true },
  ]);
  return { ...block, y_label: t.errorOf({ quantity: block.y_label }) };
}

/** How each method without a network is drawn, wherever several stand side by side. */
const METHODS: Record<string, Omit<PlainLine, "label" | "values">> = {
  last_value: { tone: "h", dash: [2, 3] },
  seasonal: { tone: "o", dash: [8, 3, 2, 3] },
  median: { tone: "edge", dash: [1, 4] },
  trend_season: { tone: "i", dash: [6, 4] },
};

/** The model is drawn first and wide, so that trend and season show on it where the two are one. */
export function methodLines(
  { model }: FittedRun,
  errors: Record<string, PlainLine["values"]>,
  names = Object.keys(METHODS),
): PlainLine[] {
  const others = Object.entries(METHODS).filter(([name]) => errors[name] && names.includes(name));
  return [
    { label: modelTitle(model.settings), tone: "f", width: 3, values: errors.network },
    ...others.map(([name, style]) => ({ label: label(name), width: 1.5, ...style, values: errors[name] })),
  ];
}

/** As far as the question or the forecast reaches, and at least as far as the network does. */
export function distanceChart(run: FittedRun, { summary, tested, axis }: RunView): ChartBlock {
  const { leads, mae } = summary.by_distance;
  const x = leads.filter((lead) => lead <= Math.max(tested.lead, summary.future.length, run.model.trust?.length ?? 1));
  const errors = Object.fromEntries(Object.entries(mae).map(([name, line]) => [name, line.slice(0, x.length)]));
  const lines = methodLines(run, errors, ["last_value", "seasonal", "trend_season", tested.method]);
  return {
    kind: "chart",
    title: t.distanceChart(),
    x,
    lines: x.length > 1 ? lines : lines.map((line) => ({ ...line, dots: true })),
    x_label: t.distanceIn({ unit: stepUnit(axis) }),
    y_label: t.testMae(),
    log:
      Math.max(...lines.flatMap(({ values }) => values.map(Number))) > 20 * tested.network_mae &&
      tested.network_mae > 0,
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
