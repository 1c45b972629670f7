import limits from "../../generated/limits.json";
import {
  choice,
  defineSettings,
  flag,
  type Kind,
  list,
  number,
  parseNumber,
  text,
} from "../../platform/state/settings";
import { t, titles } from "./strings";

export type Scene = keyof typeof titles;
export const SCENES = Object.keys(titles) as Scene[];
export const MOST_LETTERS = 100;

const place = { min: 0, max: limits.why.words.max - 1, step: 1 };
const mark: Kind<number | null> = { ...number(t.mark, 0, place.min, place.max), fallback: null };

export const settings = defineSettings({
  scene: choice<Scene>(t.scene, "paint", titles),
  opened: list(t.opened, null, place.max + 1, (digits) => parseNumber(digits, place)),
  keep: number(t.keep, 0.5, 0, 1, 0.01),
  text: text(t.text, null, MOST_LETTERS),
  mark,
  run: flag(t.run),
});

/** On these screens the way forward first starts the training, so that nobody passes it by. */
export const waitsToRun = (scene: Scene): boolean => (scene === "learn" || scene === "race") && !settings.run.value;
