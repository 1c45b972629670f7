/** Words for a run, its data and its numbers. */

import type { DataSource, Finding, FittedRun, ForecastAxis, PlainSettings, RunView } from "../../generated/labs";
import { cellTitle } from "../../lab/cells";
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

/** As `forecast.story.worded` does. With `source`, a sample's columns are named in the student's language. */
export function said(findings: Finding[], source?: DataSource): string[] {
  return findings.map(({ code, values }) => {
    const named = { ...values };
    for (const name of ["method", "unit"])
      if (name in values && code.startsWith("forecast.")) named[name] = label(String(values[name]));
    for (const name of values.dating ? ["first", "last"] : [])
      named[name] = wordCode(`forecast.time_${values.dating}`, { time: values[name] });
    if (source && source.kind !== "file" && typeof values.inputs === "string")
      named.inputs = inputsTitle(source, values.inputs.split(", "));
    return wordCode(code, named);
  });
}

/** A time as Python words it: ISO, or a row's number. */
export const timeTitle = (time: string, axis: ForecastAxis): string => (axis.first_time ? showTime(time, axis) : time);

/** What one step of the data is called, as in "12 months". */
export const stepUnit = (axis?: ForecastAxis): string => STEP_UNITS[axis?.step ?? "other"]();
export const stepCount = (count: number, axis: ForecastAxis): string =>
  t.stepCount({
    count: brief(count, 9),
    unit: count === 1 && axis.step !== "other" ? label(`unit_${axis.step}`) : stepUnit(axis),
  });

export const transformTitle = ({ transform }: PlainSettings): string =>
  TRANSFORMS[transform === null || transform === "trend_season" ? "auto" : transform]();

export function seriesTitle(source: DataSource, column: string): string {
  const where = Object.values(source.choices.where ?? {});
  return [...new Set([datasetTitle(source), ...where, columnTitle(source, column)])].join(" · ");
}

/** The series with the steps that prepared it. */
export function preparedTitle(source: DataSource, column: string): string {
  const { join, joined, start, end, months, every, take } = source.choices;
  const steps = [
    join && [`+ ${join}`, ...Object.values(joined?.where ?? {})].join(" "),
    (start || end) && `${start ?? ""}–${end ?? ""}`,
    months?.map((month) => optionTitle("months", String(month))).join(", "),
    every && t.grouped({ every: optionTitle("every", every), take: optionTitle("take", take ?? "mean") }),
  ];
  return [seriesTitle(source, column), ...steps].filter(Boolean).join(" · ");
}

/** For a chart, where a file's name would be noise. */
export function subjectTitle(source: DataSource, { column, about = [] }: ForecastAxis): string {
  const sample = source.kind === "file" ? [] : [datasetTitle(source)];
  return [...new Set([...sample, columnTitle(source, column), ...said(about)])].join(" · ");
}

export function networkTitle({ cell, units, layers, bidirectional }: PlainSettings): string {
  const size = layers > 1 ? `${units} × ${layers}` : units;
  return (bidirectional ? t.bothWays : t.oneWay)({ cell: cellTitle(cell), size });
}

/** The whole model's name, which says so if the network only corrects a trend and a season. */
export const modelTitle = (settings: PlainSettings): string =>
  settings.transform === "trend_season" ? t.hybrid({ network: networkTitle(settings) }) : networkTitle(settings);

/** The future may be the trend and season's alone, and then it does not carry the network's name. */
export const futureTitle = ({ model }: FittedRun, { summary }: RunView): string =>
  summary.reach.network > 0 ? modelTitle(model.settings) : label("trend_season");

export const inputsTitle = (source: DataSource, inputs: string[]): string =>
  inputs.map((column) => columnTitle(source, column)).join(", ") || t.none();

/** The findings that the story has not told already. */
export const untold = (findings: Finding[], { story }: RunView): Finding[] =>
  findings.filter(({ code }) => !story.some((told) => told.code === code));
