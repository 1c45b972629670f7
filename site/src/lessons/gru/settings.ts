import { t as reach } from "../../figures/reach/strings";
import { defineSettings, number } from "../../platform/state/settings";
import { t } from "./strings";

export const settings = defineSettings({
  hidden: number(t.costUnits, 16, 1, 256),
  inputs: number(t.costInputs, 3, 1, 64),
  bias: number(t.bias, 3, -2, 6, 0.5),
  length: number(reach.length, 30, 5, 100),
  seed: number(reach.seed, 0, 0, 9999),
});
