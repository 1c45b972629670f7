import limits from "../../generated/limits.json";
import { alwaysShown, defineSettings, number, text } from "../../platform/state/settings";
import { t } from "./strings";

export const MOST = { window: 12, horizon: 8, sample: limits.windows.sample.max, seed: 9999 };

export const settings = defineSettings({
  values: text(t.values, "12, 10, 8, 15, 16, 15" as string, 1000),
  window: number(t.window, 3, 1, MOST.window),
  horizon: number(t.horizon, 1, 1, MOST.horizon),
  sample: alwaysShown(number(t.sample, 1, 1, MOST.sample)),
  seed: number(t.seed, 1, 0, MOST.seed),
});
