/** The charts for looking into the data and the errors. */
import type { ChartBlock, PlainLine, Profile, Relation, ScoredForecast } from "../../generated/labs";
import { columnTitle } from "../../lab/data/dataset";
import { language } from "../../platform/state/words";
import { fixed } from "../../platform/ui/format";
import { count, type LineStyle, methodLines } from "./charts";
import { quantityOf, type Series, subjectOf } from "./describe";
import { GROUPINGS, t } from "./strings";

const YEAR_STYLES: LineStyle[] = [
  { tone: "edge", dash: [1, 3] },
  { tone: "c", dash: [3, 3] },
  { tone: "i", dash: [8, 3] },
  { tone: "o", dash: [8, 3, 2, 3] },
  { tone: "f", width: 2.5 },
];

/** From Monday as 0, which is how 2024 began. */
const weekday = (day: number) => new Date(2024, 0, 1 + day).toLocaleDateString(language.value, { weekday: "short" });

function byGroup({ by, groups }: Profile, title: string, y_label: string, lines: PlainLine[]): ChartBlock {
  const ticks = groups.map((group, x) => ({ x, label: by === "weekday" ? weekday(group) : String(group) }));
  const axis = by === "hour" ? { x: groups } : { x: ticks.map(({ x }) => x), ticks };
  // A year with one month in it would draw no line.
  const drawn = lines.map((line) => ({ ...line, dots: count(line.values) === 1 }));
  return { kind: "chart", title, lines: drawn, x_label: GROUPINGS[by](), y_label, ...axis };
}

export function profileChart(series: Series, profile: Profile): ChartBlock {
  const { mean, low, high } = profile.lines;
  const title = t.profileChart({ series: subjectOf(series), by: GROUPINGS[profile.by]() });
  const lines: PlainLine[] = [{ label: t.meanWithHalf(), tone: "c", values: mean }];
  return { ...byGroup(profile, title, quantityOf(series), lines), band: { tone: "c", low, high } };
}

export function yearsChart(series: Series, years: Profile): ChartBlock {
  const lines = Object.entries(years.lines)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([label, values], index, all) => ({ label, values, ...YEAR_STYLES[YEAR_STYLES.length - all.length + index] }));
  return byGroup(years, t.yearsChart({ series: subjectOf(series) }), quantityOf(series), lines);
}

export function relationChart(series: Series, { points, means, count, ...relation }: Relation): ChartBlock {
  const column = columnTitle(series.source, relation.column);
  const correlation = relation.correlation === null ? "–" : fixed(relation.correlation);
  const all = [...points, ...means].sort(([a], [b]) => a - b);
  const dots = (label: string, tone: PlainLine["tone"], own: number[][]): PlainLine => {
    return { label, tone, dots: true, values: all.map((point) => (own.includes(point) ? point[1] : null)) };
  };
  const some = t.someRows({ shown: points.length, count: fixed(count, 0) });
  return {
    kind: "chart",
    title: t.relationChart({ series: subjectOf(series), column, correlation }),
    x: all.map(([x]) => x),
    lines: [dots(some, "edge", points), dots(t.binMeans(), "f", means)],
    x_label: column,
    y_label: quantityOf(series),
  };
}

export function groupErrorsChart(run: ScoredForecast, profile: Profile): ChartBlock {
  const title = t.errorsBy({ series: subjectOf(run), by: GROUPINGS[profile.by]() });
  return byGroup(profile, title, t.testMae(), methodLines(run, profile.lines));
}
