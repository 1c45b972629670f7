/** Words for a run, its data and its numbers. */

import type {
  DataSource,
  Figure,
  Finding,
  FittedRun,
  ForecastAxis,
  PlainSettings,
  RunView,
} from "../../generated/labs";
import { columnTitle, datasetTitle } from "../../lab/data/dataset";
import { showTime } from "../../lab/data/Found";
import { optionTitle } from "../../lab/data/strings";
import { wordCode } from "../../platform/python/wording";
import { brief, fixed } from "../../platform/ui/format";
import { TRANSFORMS } from "./settings";
import { label, STEP_UNITS, t } from "./strings";

export const amount = (value: number): string => brief(value, 4);

/** For a column of numbers: the same decimals for all, enough to show `digits` of the largest. */
export function alike(values: number[], digits = 4): (value: number | null) => string {
  const largest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const decimals = Math.max(digits - 1 - Math.floor(Math.log10(largest || 1)), 0);
  return (value) =>
    value === null ? "–" : decimals > 7 || largest >= 1e12 ? brief(value, digits) : fixed(value, decimals);
}

/** With `source`, a sample's columns are named in the student's language. */
export function said(findings: Finding[], source?: DataSource): string[] {
  return findings.map(({ code, values }) => {
    const named = source && source.kind !== "file" && typeof values.inputs === "string";
    return wordCode(
      code,
      named ? { ...values, inputs: inputsTitle(source, String(values.inputs).split(", ")) } : values,
    );
  });
}

/** The asked-for figure, with its times as short as the data's step allows. */
export function figureWords({ first, last, steps, value, low, high, finding }: Figure, axis: ForecastAxis): string {
  const times = { first: timeTitle(first, axis), last: timeTitle(last, axis) };
  if (steps > 1) return wordCode(finding.code, { ...finding.values, ...times });
  const one = { time: times.last, value: amount(value) };
  return low === null || high === null
    ? t.oneUnbanded(one)
    : t.oneBanded({ ...one, low: amount(low), high: amount(high) });
}

/** A time as Python words it: ISO, or a row's number. */
export const timeTitle = (time: string, axis: ForecastAxis): string => (axis.first_time ? showTime(time, axis) : time);

/** What one step of the data is called, as in "12 months". */
export const stepUnit = (axis?: ForecastAxis): string => STEP_UNITS[axis?.step ?? "other"]();
export const stepCount = (count: number, axis: ForecastAxis): string =>
  t.stepCount({ count: brief(count, 9), unit: stepUnit(axis) });

export const transformTitle = ({ transform }: PlainSettings): string =>
  TRANSFORMS[transform === null || transform === "trend_season" ? "auto" : transform]();

export function seriesTitle(source: DataSource, column: string): string {
  const where = Object.values(source.choices.where ?? {});
  return [...new Set([datasetTitle(source), ...where, columnTitle(source, column)])].join(" · ");
}

/** The series with the steps that prepared it. */
export function preparedTitle(source: DataSource, column: string): string {
  const { join, start, end, months, every, take } = source.choices;
  const steps = [
    join && `+ ${join}`,
    (start || end) && `${start ?? ""}–${end ?? ""}`,
    months?.map((month) => optionTitle("months", String(month))).join(", "),
    every && t.grouped({ every: optionTitle("every", every), take: optionTitle("take", take ?? "mean") }),
  ];
  return [seriesTitle(source, column), ...steps].filter(Boolean).join(" · ");
}

/** For a chart, where a file's name would be noise. */
export function subjectTitle(source: DataSource, column: string): string {
  if (source.kind !== "file") return datasetTitle(source);
  return [...new Set([...Object.values(source.choices.where ?? {}), column])].join(" · ");
}

export function networkTitle({ cell, units, layers, bidirectional }: PlainSettings): string {
  const size = layers > 1 ? `${units} × ${layers}` : units;
  return (bidirectional ? t.bothWays : t.oneWay)({ cell: cell.toUpperCase(), size });
}

/** The whole model's name, which says so if the network only corrects a trend and a season. */
export const modelTitle = (settings: PlainSettings): string =>
  settings.transform === "trend_season" ? t.hybrid({ network: networkTitle(settings) }) : networkTitle(settings);

/** The future may be the trend and season's alone, and then it does not carry the network's name. */
export const futureTitle = ({ model }: FittedRun, { summary }: RunView): string =>
  summary.reach.network > 0 ? modelTitle(model.settings) : label("trend_season");

export const inputsTitle = (source: DataSource, inputs: string[]): string =>
  inputs.map((column) => columnTitle(source, column)).join(", ") || t.none();
