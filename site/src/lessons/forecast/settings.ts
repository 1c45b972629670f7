import type { FutureQuestion, PlainSettings } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { cellChoice, cellOf, OUR_CELLS, parseCell } from "../../lab/cells";
import { datasetTitle, generatedDataset, SAMPLES, sampleDataset } from "../../lab/data/dataset";
import { t as words } from "../../lab/strings";
import {
  alwaysShown,
  choice,
  defineSettings,
  flag,
  list,
  number,
  parseNumber,
  text,
} from "../../platform/state/settings";
import type { Phrase } from "../../platform/state/words";
import { label, RECIPES, TABS, t } from "./strings";

/** The data that a link can name. A student's own file never enters one. */
export const LINKABLE = [...SAMPLES.map(sampleDataset), generatedDataset("wave"), generatedDataset("walk")];
const titles = LINKABLE.map(({ source }): [string, Phrase] => [source.name, () => datasetTitle(source)]);

export const TRANSFORMS = {
  auto: t.withTrend,
  alone: t.alone,
  plain: t.plain,
  change: t.change,
  log_change: t.logChange,
};
export const RANGES = { all: t.viewAll, test: t.viewTest, close: t.viewClose };

const BASELINES = ["last_value", "seasonal", "trend_season", "linear", "median"];
const MOST_TICKS = 8;
const limit = limits.forecast;
const counts = (title: Phrase, range: { min: number; max: number }) =>
  list(title, [] as number[], MOST_TICKS, (item) => parseNumber(item, { ...range, step: 1 }));

export const settings = defineSettings({
  sample: choice<string>(t.sample, "kept", { kept: t.kept, ...Object.fromEntries(titles) }),
  tab: alwaysShown(choice(words.tab, "auto", { auto: t.auto, ...TABS, future: t.later })),
  recipe: alwaysShown(choice(t.recipe, "none", { none: t.none, ...RECIPES })),
  start: alwaysShown(flag(t.startRecipe)),
  cell: cellChoice(t.cell),
  window: number(t.windowOrAuto, 0, 0, limit.window.max),
  horizon: number(t.horizon, 1, limit.horizon.min, limit.horizon.max),
  units: number(t.units, 16, limit.units.min, limit.units.max),
  layers: number(t.layers, 1, limit.layers.min, limit.layers.max),
  bidirectional: flag(t.bidirectional),
  transform: choice(t.transform, "auto", TRANSFORMS),
  rate: number(t.rate, 0.01, limit.rate.min, limit.rate.max, 0.001),
  steps: number(t.stepsOrAuto, 0, 0, limit.steps.max),
  seed: number(t.seed, 0, limit.seed.min, limit.seed.max),
  view: choice(t.view, "auto", { auto: t.auto, ...RANGES }),
  baseline: choice<string>(t.baseline, "last_value", {
    ...Object.fromEntries(BASELINES.map((name) => [name, () => label(name)])),
    none: t.none,
  }),
  until: text(t.until, "", 24),
  ahead: number(t.aheadOrAuto, 0, 0, limit.ahead.max),
  first: text(t.spanFirst, "", 24),
  last: text(t.spanLast, "", 24),
  take: choice(t.take, "mean", { mean: t.mean, sum: t.sum }),
  cells: list(t.cellsTried, [...OUR_CELLS] as string[], MOST_TICKS, parseCell),
  windows: counts(t.windowsTried, limit.window),
  sizes: counts(t.sizesTried, limit.units),
  seeds: number(t.seeds, 5, limit.seeds.min, limit.seeds.max),
});

export function chosenSettings(): PlainSettings {
  const transform = settings.transform.value;
  return {
    cell: cellOf(settings.cell.value) ?? "lstm",
    window: settings.window.value || null,
    horizon: settings.horizon.value,
    units: settings.units.value,
    layers: settings.layers.value,
    bidirectional: settings.bidirectional.value,
    transform: transform === "auto" ? null : transform,
    rate: settings.rate.value,
    steps: settings.steps.value || null,
    seed: settings.seed.value,
  };
}

/** As the controls hold them: with 0 or "auto" for what is left open. */
export function asControls({ window, steps, transform, ...rest }: PlainSettings) {
  const isDefault = transform === null || transform === "trend_season";
  return { ...rest, window: window ?? 0, steps: steps ?? 0, transform: isDefault ? "auto" : transform };
}

export const NO_QUESTION: FutureQuestion = { until: "", ahead: 0, first: "", last: "", take: "mean" };

export function chosenQuestion(): FutureQuestion | undefined {
  const [until, first, last] = [settings.until, settings.first, settings.last].map(({ value }) => value.trim());
  const ahead = settings.ahead.value;
  return until || first || last || ahead ? { until, ahead, first, last, take: settings.take.value } : undefined;
}

export function adoptQuestion(question: FutureQuestion): void {
  for (const [name, value] of Object.entries(question)) settings[name as keyof FutureQuestion].value = value;
}
