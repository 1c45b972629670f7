import limits from "../../generated/limits.json";
import { choice, defineSettings, flag, list, number, parseNumber, text } from "../../platform/state/settings";
import { t, titles } from "./strings";

export type Scene = keyof typeof titles;
export const SCENES = Object.keys(titles) as Scene[];

const place = { min: 0, max: limits.why.words.max - 1, step: 1 };

export const settings = defineSettings({
  scene: choice<Scene>(t.scene, "paint", titles),
  opened: list(t.opened, null, place.max + 1, (digits) => parseNumber(digits, place)),
  keep: number(t.keep, 0.5, 0, 1, 0.01),
  text: text(t.text, null, 100),
  mark: { ...number(t.mark, 0, place.min, place.max), fallback: null as number | null },
  run: flag(t.run),
});

/** On these screens the way forward first starts the training, so that nobody passes it by. */
export const waitsToRun = (scene: Scene): boolean => (scene === "learn" || scene === "race") && !settings.run.value;
