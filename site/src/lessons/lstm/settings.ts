import { fitsStepper, MAX_CODE_UNITS } from "../../figures/stepper/characters";
import limits from "../../generated/limits.json";
import { choice, defineSettings, type Kind, number, text } from "../../platform/state/settings";
import { stages, t } from "./strings";

export type Stage = keyof typeof stages;

const { digit } = limits.lstm;
const { updates, seed } = limits.gate_learning;
const unlessSet = <T>(kind: Kind<T>): Kind<T | null> => ({ ...kind, fallback: null });

export const settings = defineSettings({
  stage: unlessSet(choice<Stage>(t.stage, "belt", stages)),
  digit: number(t.digit, 7, digit.min, digit.max),
  sentence: text(t.sentence, null, MAX_CODE_UNITS, fitsStepper),
  // Once it is set, the figure trains by itself: so a reload brings the same cell back.
  practice: unlessSet(number(t.practice, 0, updates.min, updates.max)),
  seed: number(t.seed, 3, seed.min, seed.max),
  keep: number(t.keep, 0.9, 0.5, 1, 0.005),
});
