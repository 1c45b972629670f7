import limits from "../../generated/limits.json";
import { alwaysShown, choice, defineSettings, flag, number } from "../../platform/state/settings";
import { t } from "./strings";

const { distance, seed } = limits.race;

export const settings = defineSettings({
  task: choice(t.task, "far", { far: t.far, order: t.order }),
  distance: number(t.distance, 40, distance.min, distance.max),
  seed: number(t.seed, 1, seed.min, seed.max),
  positions: flag(t.positions),
  step: alwaysShown(number(t.step, 14, 0, 60)),
});
