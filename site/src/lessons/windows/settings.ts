import limits from "../../generated/limits.json";
import { alwaysShown, defineSettings, number, text } from "../../platform/state/settings";
import { t } from "./strings";

export const LAST_SEED = 9999;

export const settings = defineSettings({
  values: text(t.values, "12, 10, 8, 15, 16, 15" as string, 1000),
  window: number(t.window, 3, 1, 12),
  horizon: number(t.horizon, 1, 1, 8),
  sample: alwaysShown(number(t.sample, 1, 1, limits.windows.sample.max)),
  seed: number(t.seed, 1, 0, LAST_SEED),
});
