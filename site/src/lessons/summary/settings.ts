import { charactersOf, MAX_CODE_UNITS } from "../../figures/stepper/characters";
import limits from "../../generated/limits.json";
import { alwaysShown, defineSettings, number, text } from "../../platform/state/settings";
import { t } from "./strings";

export const LONGEST = limits.summary.characters.max;
export const fitsGrid = (sentence: string): boolean =>
  sentence.length <= MAX_CODE_UNITS && charactersOf(sentence).length <= LONGEST;

export const settings = defineSettings({
  text: text(t.text, null, MAX_CODE_UNITS, fitsGrid),
  same: number(t.same, 2, 0, 6, 0.5),
  near: number(t.near, 1.5, 0, 6, 0.5),
  row: number(t.row, 1, 1, LONGEST),
  step: alwaysShown(number(t.step, 14, 0, 60)),
});
