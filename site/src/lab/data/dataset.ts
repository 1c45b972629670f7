/** A time series as the page owns it: the samples, their titles, and changes to how a file is read. */
import type { Choices, DataSource, SeriesRecipe } from "../../generated/labs";
import messages from "../../generated/messages.json";
import { wordCode } from "../../platform/python/wording";
import { type Dataset as AnyDataset, NO_BYTES } from "./files";
import { optionTitle, t } from "./strings";

type Dataset = AnyDataset<DataSource>;

export const SAMPLES = ["airline", "co2", "seattle", "jfk", "dust", "warming", "prices"] as const;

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

export function datasetTitle({ kind, name }: DataSource): string {
  if (kind === "sample") return wordCode(`samples.${name}`);
  if (kind === "generated") return name === "walk" ? t.walkTitle() : t.waveTitle();
  return name || t.pasted();
}

/** A file's columns keep their own names. A sample's, and the calendar's, are in the student's language. */
export function columnTitle({ kind }: DataSource, column: string): string {
  const [, wave, part] = /^(sin|cos)\((weekday|hour|month)\)$/.exec(column) ?? [];
  if (wave) return `${wave}(${optionTitle("calendar", part)})`;
  if (kind === "file") return column;
  return column === "date" ? t.date() : `samples.${column}` in messages ? wordCode(`samples.${column}`) : column;
}

/** The bytes without those of a joined file. */
export const ownBytes = ({ source, data }: Dataset): Uint8Array =>
  source.joined_size ? data.subarray(0, data.length - source.joined_size) : data;

/** The dataset with another second file, or with none. Its bytes follow the first's, so that a dataset stays one blob. */
export function withJoined(dataset: Dataset, second?: AnyDataset): Dataset {
  const { joined_size: _, ...source } = dataset.source;
  const { join: __, joined: ___, ...choices } = source.choices;
  const own = ownBytes(dataset);
  const data = new Uint8Array(own.length + (second?.data.length ?? 0));
  data.set(own);
  if (!second) return { source: { ...source, choices }, data };
  data.set(second.data, own.length);
  return {
    source: { ...source, choices: { ...choices, join: second.source.name }, joined_size: second.data.length },
    data,
  };
}

/** Each of these decides which columns there are, so changing it voids every later choice. */
const SHAPING = ["encoding", "sheet", "separator", "layout", "header_row"] as const;

/** Choices with some changed, less those that no longer apply. `undefined` removes one. */
export function changed(old: Choices, change: Choices): Choices {
  const shaping = SHAPING.findIndex((key) => key in change);
  const lasting = [...SHAPING.slice(0, shaping), "join", "joined"] as const;
  const kept: Choices = shaping < 0 ? { ...old } : Object.fromEntries(lasting.map((key) => [key, old[key]]));
  if ("time" in change) kept.time_parts = kept.order = kept.period = undefined;
  if (change.time === "") kept.start = kept.end = kept.months = kept.every = kept.take = kept.calendar = undefined;
  const taken = [change.time, ...(change.time_parts ?? [])];
  if (kept.value !== undefined && taken.includes(kept.value)) kept.value = undefined;
  kept.inputs &&= kept.inputs.filter((name) => name !== change.value && !taken.includes(name));
  return Object.fromEntries(Object.entries({ ...kept, ...change }).filter(([, value]) => value !== undefined));
}

export function withChoices(dataset: Dataset, change: Choices): Dataset {
  return { ...dataset, source: { ...dataset.source, choices: changed(dataset.source.choices, change) } };
}
