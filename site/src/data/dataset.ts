/** The data in use, as the page owns it. Python can always read it again from this alone. */
import type { Choices, DataSource, SeriesRecipe } from "../generated/labs";
import { wordCode } from "../python/wording";
import { t } from "./strings";

/** Spread it into a call's arguments; `labs.data.series_of(source, data)` gives the series. */
export type Dataset = { source: DataSource; data: Uint8Array };

export const SAMPLES = ["airline", "co2", "seattle", "jfk", "dust"] as const;
export const NO_BYTES = new Uint8Array();

const STILL = { length: 400, season: 0, period: 12, trend: 0, noise: 0, walk: 0, seed: 0 };
export const RECIPES = {
  wave: { ...STILL, season: 10, noise: 1 },
  walk: { ...STILL, walk: 1 },
} satisfies Record<string, SeriesRecipe>;

export function sampleDataset(name: (typeof SAMPLES)[number]): Dataset {
  return { source: { kind: "sample", name, choices: {} }, data: NO_BYTES };
}

export function generatedDataset(name: keyof typeof RECIPES, recipe: SeriesRecipe = RECIPES[name]): Dataset {
  return { source: { kind: "generated", name, choices: {}, recipe }, data: NO_BYTES };
}

/** Pasted text is a file with no name. */
export function fileDataset(name: string, data: Uint8Array): Dataset {
  return { source: { kind: "file", name, choices: {} }, data };
}

export function datasetTitle({ kind, name }: DataSource): string {
  if (kind === "sample") return wordCode(`samples.${name}`);
  if (kind === "generated") return name === "walk" ? t.walkTitle() : t.waveTitle();
  return name || t.pasted();
}

/** A file's columns keep their own names. A sample's are in the student's language. */
export function columnTitle({ kind }: DataSource, column: string): string {
  if (kind === "file") return column;
  return column === "date" ? t.date() : wordCode(`samples.${column}`);
}

/** Each of these decides which columns there are, so changing it voids every later choice. */
const SHAPING = ["sheet", "separator", "layout", "header_row"] as const;

/** The dataset with some choices changed, less those that no longer apply. */
export function withChoices(dataset: Dataset, change: Choices): Dataset {
  const old = dataset.source.choices;
  const shaping = SHAPING.findIndex((key) => key in change);
  const kept: Choices =
    shaping < 0 ? { ...old } : Object.fromEntries(SHAPING.slice(0, shaping).map((k) => [k, old[k]]));
  if ("time" in change) kept.time_parts = kept.order = kept.period = undefined;
  const taken = [change.time, ...(change.time_parts ?? [])];
  if (kept.value !== undefined && taken.includes(kept.value)) kept.value = undefined;
  kept.inputs &&= kept.inputs.filter((name) => name !== change.value && !taken.includes(name));
  const choices = Object.fromEntries(Object.entries({ ...kept, ...change }).filter(([, value]) => value !== undefined));
  return { ...dataset, source: { ...dataset.source, choices } };
}
