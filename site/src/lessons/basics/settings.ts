import { choice, defineSettings, number } from "../../platform/state/settings";
import { verbatim } from "../../platform/state/words";
import { t } from "./strings";

export const MOST_STEPS = 20;
const gate = (place: number, open: number) => number(() => t.valve({ place }), open, 0, 1, 0.1);

export const settings = defineSettings({
  x: number(t.x, 1, -3, 3, 0.1),
  w: number(t.w, 1.5, -5, 5, 0.1),
  b: number(t.b, 0.5, -5, 5, 0.1),
  activation: choice(t.activation, "sigmoid", { sigmoid: verbatim("σ"), tanh: verbatim("tanh") }),
  a: number(t.a, 1, -6, 6, 0.1),
  gate1: gate(1, 1),
  gate2: gate(2, 0.5),
  gate3: gate(3, 0),
  start: number(t.start, 0, -1.5, 4.5, 0.1),
  rate: number(t.rate, 0.05, 0.01, 0.3, 0.005),
  steps: number(t.steps, 0, 0, MOST_STEPS),
  at: number(t.x, 0.5, -2, 2, 0.1),
  first: number(t.first, 0.8, -1.5, 1.5, 0.1),
  last: number(t.last, 0.5, -1.5, 1.5, 0.1),
});
