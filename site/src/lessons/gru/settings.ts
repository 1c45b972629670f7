import { defineSettings, number } from "../../state/settings";
import { t as gradients } from "../gradients/strings";
import { t } from "./strings";

export const settings = defineSettings({
  hidden: number(t.costUnits, 16, 1, 256),
  inputs: number(t.costInputs, 3, 1, 64),
  bias: number(gradients.bias, 3, -2, 6, 0.5),
  length: number(gradients.length, 30, 5, 100),
  seed: number(gradients.seed, 0, 0, 9999),
});
