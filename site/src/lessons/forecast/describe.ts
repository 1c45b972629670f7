/** Words for a run, its data and its numbers. */
import { columnTitle, datasetTitle } from "../../data/dataset";
import type { DataSource, PlainSettings, ProjectRun } from "../../generated/labs";
import { brief } from "../../ui/format";
import { TRANSFORMS } from "./settings";
import { t } from "./strings";

export const amount = (value: number): string => brief(value, 4);
export const transformTitle = ({ transform }: PlainSettings): string =>
  TRANSFORMS[transform === null || transform === "trend_season" || transform === "alone" ? "auto" : transform]();

export function seriesTitle(source: DataSource, column: string): string {
  const where = Object.values(source.choices.where ?? {});
  return [...new Set([datasetTitle(source), ...where, columnTitle(source, column)])].join(" · ");
}

export function networkTitle({ cell, units, layers, bidirectional }: PlainSettings): string {
  const size = layers > 1 ? `${units} × ${layers}` : units;
  return (bidirectional ? t.bothWays : t.oneWay)({ cell: cell.toUpperCase(), size });
}

export function inputsTitle({ source, model }: ProjectRun): string {
  const further = model.columns.slice(1).map((column) => columnTitle(source, column));
  return further.join(", ") || "–";
}
