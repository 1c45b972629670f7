import type { RaceRules, RaceSentence } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { choice, defineSettings, number, text } from "../../platform/state/settings";
import { verbatim } from "../../platform/state/words";
import { t, words } from "./strings";

export const MOST_FILLERS = limits.memory.fillers.max;
export const LAST_SEED = 999_999;
const { uniform, orthogonal, forget_bias, chrono } = t;
const word = (token: number) => () => words()[token];

export const settings = defineSettings({
  distance: number(t.distance, 40, limits.memory.distance.min, limits.memory.distance.max),
  seed: number(t.seed, 1, 0, LAST_SEED),
  steps: number(t.steps, 600, 100, limits.memory.steps.max, 100),
  rnn: choice(t.rnnStart, "orthogonal", { orthogonal, uniform }),
  lstm: choice(t.lstmStart, "chrono", { chrono, forget_bias, uniform }),
  gru: choice(t.gruStart, "chrono", { chrono, forget_bias, uniform }),
  opener: choice(t.opener, "jokingly", { sincerely: word(0), jokingly: word(1) }),
  verdict: choice(t.verdict, "good", { good: word(2), bad: word(3) }),
  // A digit for each filler.
  fillers: text(t.fillers, null, MOST_FILLERS, (digits) => /^[0-7]*$/.test(digits)),
  cell: choice(t.cell, "lstm", { rnn: verbatim("RNN"), lstm: verbatim("LSTM"), gru: verbatim("GRU") }),
});

export const chosenRules = (): RaceRules => ({
  distance: settings.distance.value,
  seed: settings.seed.value,
  starts: { rnn: settings.rnn.value, lstm: settings.lstm.value, gru: settings.gru.value },
});

export const chosenSentence = (): RaceSentence => ({
  opener: settings.opener.value,
  fillers: settings.fillers.value === null ? null : [...settings.fillers.value].map(Number),
  verdict: settings.verdict.value,
});
