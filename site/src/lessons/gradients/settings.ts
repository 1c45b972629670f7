import { alwaysShown, choice, defineSettings, flag, number } from "../../state/settings";
import { t } from "./strings";

export const MOST_UPDATES = 10;
const seed = number(t.seed, 0, 0, 9999);

export const settings = defineSettings({
  U: number(t.U, 0.6, 0, 4, 0.1),
  step: alwaysShown(number(t.step, 2, 0, 8)),
  updates: number(t.updates, 0, 0, MOST_UPDATES),
  length: number(t.length, 50, 5, 100),
  scale: number(t.scale, 0.5, 0.1, 4, 0.1),
  units: choice(t.units, "16", { 1: t.oneUnit, 16: t.sixteenUnits } as Record<"1" | "16", typeof t.units>),
  clip: flag(t.clip),
  seed,
});
