import {
  alwaysShown,
  choice,
  defineSettings,
  list,
  namedNumbers,
  number,
  parseNumber,
  text,
} from "../../../platform/state/settings";
import { fitsStepper, MAX_CHARACTERS, MAX_CODE_UNITS } from "../characters";
import { t as stepper } from "../strings";
import { t } from "./strings";

export type Gated = "lstm" | "gru";

export const WEIGHT_RANGE = { min: -1000, max: 1000, step: 0.1 };
const position = (digits: string) => parseNumber(digits, { min: 0, max: MAX_CHARACTERS - 1, step: 1 });

/** Lessons 5 and 6 share these, so that the switch between them keeps everything. */
export const stepperSettings = defineSettings({
  text: text(t.text, null, MAX_CODE_UNITS, fitsStepper),
  marks: list(t.marks, null, MAX_CHARACTERS, position),
  step: alwaysShown(number(stepper.step, 0, 0, MAX_CHARACTERS)),
  units: choice<"1" | "3">(t.units, "1", { 1: t.oneUnit, 3: t.threeUnits }),
  unit: alwaysShown(number(t.unit, 1, 1, 3)),
  hold: namedNumbers(t.hold, /^[fiozr]$/, { min: 0, max: 1, step: 1 }),
  weights: namedNumbers(t.weights, /^([WU](_[fioczrh])?\.[0-2]|b(_[fioczrh])?)\.[0-2]$/, WEIGHT_RANGE),
});
