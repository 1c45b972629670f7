/** Words for a run, its data and its numbers. */
import type { DataSource, Finding, ForecastAxis, PlainSettings, ScoredForecast } from "../../generated/labs";
import { cellTitle } from "../../lab/cells";
import { columnTitle, datasetTitle } from "../../lab/data/dataset";
import { showTime } from "../../lab/data/Found";
import type { Place } from "../../lab/data/files";
import { optionTitle } from "../../lab/data/strings";
import { wordCode } from "../../platform/python/wording";
import { brief } from "../../platform/ui/format";
import { TRANSFORMS } from "./settings";
import { label, STEP_UNITS, t } from "./strings";
import { work } from "./workspace";

/** Enough of a run, or of a look at the data, to name what it is about. */
export type Series = { source: DataSource; view: { axis: ForecastAxis } };

export const amount = (value: number): string => brief(value, 4);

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

export function seriesTitle({ source, file }: Place<DataSource>, column: string): string {
  const where = Object.values(source.choices.where ?? {});
  return [...new Set([work.title({ source, file }), ...where, columnTitle(source, column)])].join(" · ");
}

/** The series with the steps that prepared it. */
export function preparedTitle(place: Place<DataSource>, column: string): string {
  const { join, joined, start, end, months, every, take } = place.source.choices;
  const steps = [
    join && [`+ ${join}`, ...Object.values(joined?.where ?? {})].join(" "),
    (start || end) && `${start ?? ""}–${end ?? ""}`,
    months?.map((month) => optionTitle("months", String(month))).join(", "),
    every && t.grouped({ every: optionTitle("every", every), take: optionTitle("take", take ?? "mean") }),
  ];
  return [seriesTitle(place, column), ...steps].filter(Boolean).join(" · ");
}

export const quantityOf = ({ source, view }: Series): string => columnTitle(source, view.axis.column);

/** For a chart, where a file's name would be noise. */
export function subjectOf(series: Series): string {
  const sample = series.source.kind === "file" ? [] : [datasetTitle(series.source)];
  return [...new Set([...sample, quantityOf(series), ...said(series.view.axis.about ?? [])])].join(" · ");
}

/** The whole model's name, which says so if the network only corrects a trend and a season. */
export function modelTitle({ cell, units, layers, bidirectional, transform }: PlainSettings): string {
  const name = `${cellTitle(cell)} ${layers > 1 ? `${units} × ${layers}` : units}`;
  const network = bidirectional ? t.bothWays({ network: name }) : name;
  return transform === "trend_season" ? t.hybrid({ network }) : network;
}

export const methodTitle = ({ model }: ScoredForecast, name: string): string =>
  name === "network" ? modelTitle(model.settings) : label(name);

/** The future may be the trend and season's alone, and then it does not carry the network's name. */
export const futureTitle = (run: ScoredForecast): string =>
  methodTitle(run, run.view.summary.reach.network > 0 ? "network" : "trend_season");

export const inputsTitle = (source: DataSource, inputs: string[]): string =>
  inputs.map((column) => columnTitle(source, column)).join(", ") || t.none();

/** The findings that the story has not told already. */
export const untold = ({ view }: ScoredForecast, part: "findings" | "future_findings"): Finding[] =>
  view.summary[part].filter(({ code }) => !view.story.some((told) => told.code === code));
