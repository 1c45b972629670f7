import { t as reach } from "../../figures/reach/strings";
import limits from "../../generated/limits.json";
import { alwaysShown, choice, defineSettings, flag, number } from "../../platform/state/settings";
import { t } from "./strings";

export const MOST_UPDATES = 10;
export const WORDS = limits.rnn.step.max;

export const settings = defineSettings({
  U: number(t.U, 0.6, 0, 4, 0.1),
  // It counts the steps back from the loss, so reading forward is below 0.
  step: alwaysShown(number(t.step, -WORDS, -WORDS, WORDS)),
  updates: number(t.updates, 0, 0, MOST_UPDATES),
  length: number(reach.length, 50, 5, 100),
  scale: number(t.scale, 0.5, 0.1, 4, 0.1),
  units: choice<"1" | "16">(t.units, "16", { 1: t.oneUnit, 16: t.sixteenUnits }),
  clip: flag(t.clip),
  seed: number(reach.seed, 0, 0, 9999),
});
