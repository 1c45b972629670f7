/** The charts and tables for looking into the data and the errors. */
import type {
  ChartBlock,
  DataSource,
  FittedRun,
  ForecastAxis,
  PickedRows,
  PlainLine,
  Profile,
  Relation,
  RunView,
  TableBlock,
} from "../../generated/labs";
import { columnTitle } from "../../lab/data/dataset";
import { language } from "../../platform/state/words";
import { fixed } from "../../platform/ui/format";
import { methodLines } from "./charts";
import { amount, modelTitle, subjectTitle } from "./describe";
import { GROUPINGS, label, t } from "./strings";

const YEAR_STYLES: Omit<PlainLine, "label" | "values">[] = [
  { tone: "edge", dash: [1, 3] },
  { tone: "c", dash: [3, 3] },
  { tone: "i", dash: [8, 3] },
  { tone: "o", dash: [8, 3, 2, 3] },
  { tone: "f", width: 2.5 },
];

function groupName(by: Profile["by"], group: number): string {
  if (by !== "weekday") return String(group);
  // 2024 began on a Monday.
  return new Date(Date.UTC(2024, 0, 1 + group)).toLocaleDateString(language.value, {
    weekday: "short",
    timeZone: "UTC",
  });
}

function byGroup({ by, groups }: Profile, title: string, y_label: string, lines: PlainLine[]): ChartBlock {
  const ticks = groups.map((group, x) => ({ x, label: groupName(by, group) }));
  const axis = by === "hour" ? { x: groups } : { x: ticks.map(({ x }) => x), ticks };
  return { kind: "chart", title, lines, x_label: GROUPINGS[by](), y_label, ...axis };
}

export function profileChart(source: DataSource, axis: ForecastAxis, profile: Profile): ChartBlock {
  const { mean, low, high } = profile.lines;
  const title = t.profileChart({ series: subjectTitle(source, axis), by: GROUPINGS[profile.by]() });
  const lines: PlainLine[] = [{ label: t.meanWithHalf(), tone: "c", values: mean }];
  return { ...byGroup(profile, title, columnTitle(source, axis.column), lines), band: { tone: "c", low, high } };
}

export function yearsChart(source: DataSource, axis: ForecastAxis, years: Profile): ChartBlock {
  const lines = Object.entries(years.lines)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([label, values], index, all) => ({ label, values, ...YEAR_STYLES[YEAR_STYLES.length - all.length + index] }));
  return byGroup(years, t.yearsChart({ series: subjectTitle(source, axis) }), columnTitle(source, axis.column), lines);
}

export function relationChart(source: DataSource, axis: ForecastAxis, relation: Relation): ChartBlock {
  const { points, means, count, correlation } = relation;
  const column = columnTitle(source, relation.column);
  const rows = [...points.map(([x, y]) => [x, y, null]), ...means.map(([x, y]) => [x, null, y])];
  rows.sort(([a], [b]) => Number(a) - Number(b));
  return {
    kind: "chart",
    title: t.relationChart({
      series: subjectTitle(source, axis),
      column,
      correlation: correlation === null ? "–" : fixed(correlation),
    }),
    x: rows.map(([x]) => Number(x)),
    lines: [
      {
        label: t.someRows({ shown: points.length, count: fixed(count, 0) }),
        tone: "edge",
        dots: true,
        values: rows.map((row) => row[1]),
      },
      { label: t.binMeans(), tone: "f", dots: true, values: rows.map((row) => row[2]) },
    ],
    x_label: column,
    y_label: columnTitle(source, axis.column),
  };
}

export function groupErrorsChart(run: FittedRun, { axis }: RunView, profile: Profile): ChartBlock {
  const title = t.errorsBy({ series: subjectTitle(run.source, axis), by: GROUPINGS[profile.by]() });
  return byGroup(profile, title, t.testMae(), methodLines(run, profile.lines, ["last_value", "trend_season"]));
}

export function pickedTable(run: FittedRun, { axis }: RunView, rule: string, { errors }: PickedRows): TableBlock {
  const { picked, rest } = errors;
  return {
    kind: "table",
    title: t.pickedTable({ series: subjectTitle(run.source, axis) }),
    head: [
      t.method(),
      t.pickedRows({ rule, count: fixed(picked.count, 0) }),
      t.otherRows({ count: fixed(rest.count, 0) }),
    ],
    rows: Object.keys(picked.mae).map((name) => [
      name === "network" ? modelTitle(run.model.settings) : label(name),
      ...[picked.mae[name], rest.mae[name]].map((error) => (error === null ? "–" : amount(error))),
    ]),
    marked: 0,
  };
}
