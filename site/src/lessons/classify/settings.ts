import { names } from "../../figures/stepper/strings";
import limits from "../../generated/limits.json";
import { cellChoice, cellOf, OUR_CELLS } from "../../lab/cells";
import type { Args } from "../../platform/python/client";
import { wordCode } from "../../platform/python/wording";
import { alwaysShown, choice, defineSettings, flag, number, text } from "../../platform/state/settings";
import type { Phrase } from "../../platform/state/words";
import { EXAMPLES, PADS, TABS, t } from "./strings";

export type Asked = Args<"classify.train">["settings"];
export type Cell = Asked["cell"];

export const CELLS: Cell[] = [...OUR_CELLS];
export const SAMPLES = ["school_ko", "school_en", "watch", "circles"];
export const sampleTitle = (name: string): string => wordCode(`classify.sample_${name}`);

const limit = limits.classify;
const gate = (name: keyof typeof names) => () => `${names[name]()} ${name}`;
const samples = SAMPLES.map((name): [string, Phrase] => [name, () => sampleTitle(name)]);

export const COLOURS = {
  gradient: t.gradient,
  f: gate("f"),
  i: gate("i"),
  o: gate("o"),
  z: gate("z"),
  r: gate("r"),
  unit: t.bestUnit,
};

export const settings = defineSettings({
  sample: choice<string>(t.sample, "kept", { kept: t.kept, school: t.school, ...Object.fromEntries(samples) }),
  tab: alwaysShown(choice(t.tab, "auto", { auto: t.auto, ...TABS })),
  cell: cellChoice(t.cell),
  units: number(t.units, 24, limit.units.min, limit.units.max),
  examples: number(t.examples, 0, 0, limit.examples.max),
  shuffle: flag(t.shuffle),
  seed: number(t.seed, 0, limit.seed.min, limit.seed.max),
  rate: number(t.rate, 0.015, limit.rate.min, limit.rate.max, 0.001),
  steps: number(t.steps, 0, 0, limit.steps.max),
  window: number(t.window, 0, 0, limit.window.max),
  seeds: number(t.seeds, 3, limit.seeds.min, limit.seeds.max),
  pad: choice(t.pad, "circles", PADS),
  gate: choice(t.gateOnPath, "f", { f: COLOURS.f, i: COLOURS.i, o: COLOURS.o }),
  example: choice(t.example, "turn", EXAMPLES),
  text: text(t.ownSentence, null, limits["classify.inside"].typed.max),
  colour: choice(t.colour, "gradient", COLOURS),
  of: choice(t.of, "mean", { mean: t.ofMean, unit: t.bestUnit }),
});

export const chosenCell = (): Cell => cellOf(settings.cell.value) ?? "lstm";
/** The chosen cell, and those of our three that it is not. */
export const withOurs = (cell: Cell): Cell[] => [...new Set([cell, ...CELLS])];

export function chosenSettings(cell: Cell = chosenCell()): Asked {
  return {
    cell,
    units: settings.units.value,
    steps: settings.steps.value || null,
    rate: settings.rate.value,
    seed: settings.seed.value,
    examples: settings.examples.value || null,
    window: settings.window.value || null,
    shuffle_labels: settings.shuffle.value,
  };
}

/** The lesson's experiments leave these on, and they would spoil a run that is meant in earnest. */
export function endHandicaps(): void {
  settings.shuffle.value = false;
  settings.examples.value = 0;
}

/** As the controls hold them: with 0 for what is left open. */
export function asControls({ shuffle_labels, ...rest }: Asked): Record<string, unknown> {
  return {
    ...Object.fromEntries(Object.entries(rest).map(([name, value]) => [name, value ?? 0])),
    shuffle: shuffle_labels,
  };
}
