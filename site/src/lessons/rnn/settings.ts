import limits from "../../generated/limits.json";
import { alwaysShown, choice, defineSettings, flag, list, number, parseNumber } from "../../platform/state/settings";
import { t } from "./strings";

export const INPUT_RANGE = { min: -2, max: 2, step: 0.1 };
const WORDS = limits.rnn.step.max;
const inputs = list(t.inputs, null, WORDS, (digits) => parseNumber(digits, INPUT_RANGE));

export const settings = defineSettings({
  view: choice(t.view, "unrolled", { folded: t.folded, unrolled: t.unrolled }),
  loop: flag(t.loop, true),
  step: alwaysShown(number(t.step, 1, 0, WORDS)),
  xs: { ...inputs, parse: (text: string) => (text ? inputs.parse(text) : undefined) },
  W: number(t.W, 1, -2, 2, 0.1),
  U: number(t.U, 0.6, -2, 2, 0.1),
  V: number(t.V, 1.5, -2, 2, 0.1),
  b: number(t.b, 0, -2, 2, 0.1),
  mark: number(t.mark, 0, 0, 11),
  carry: number(t.U, 0.6, 0, 2.5, 0.1),
});
