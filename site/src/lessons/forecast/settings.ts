import { datasetTitle, generatedDataset, SAMPLES, sampleDataset } from "../../data/dataset";
import type { PlainSettings } from "../../generated/labs";
import { choice, defineSettings, flag, number } from "../../state/settings";
import { type Phrase, verbatim } from "../../state/words";
import { label, t } from "./strings";

/** The data that a link can name. A student's own file never enters one. */
export const LINKABLE = [...SAMPLES.map(sampleDataset), generatedDataset("wave"), generatedDataset("walk")];
const titles = LINKABLE.map(({ source }): [string, Phrase] => [source.name, () => datasetTitle(source)]);

export const TRANSFORMS = { auto: t.auto, plain: t.plain, change: t.change, log_change: t.logChange };

export const RANGES = { all: t.viewAll, test: t.viewTest, close: t.viewClose };

export const settings = defineSettings({
  sample: choice<string>(t.sample, "kept", { kept: t.kept, ...Object.fromEntries(titles) }),
  cell: choice(t.cell, "lstm", { rnn: verbatim("RNN"), lstm: verbatim("LSTM"), gru: verbatim("GRU") }),
  window: number(t.windowOrAuto, 0, 0, 200),
  horizon: number(t.horizon, 1, 1, 400),
  units: number(t.units, 16, 1, 64),
  layers: number(t.layers, 1, 1, 3),
  bidirectional: flag(t.bidirectional),
  transform: choice(t.transform, "auto", TRANSFORMS),
  rate: number(t.rate, 0.01, 0.00001, 100, 0.001),
  steps: number(t.stepsOrAuto, 0, 0, 20000),
  seed: number(t.seed, 0, 0, 999999),
  view: choice(t.view, "auto", { auto: t.auto, ...RANGES }),
  baseline: choice(t.baseline, "last_value", {
    last_value: () => label("last_value"),
    seasonal: () => label("seasonal"),
    linear: () => label("linear"),
    none: t.none,
  }),
});

export function chosenSettings(): PlainSettings {
  const transform = settings.transform.value;
  return {
    cell: settings.cell.value,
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
