import { type Race, USUAL } from "../../figures/race/races";
import { words } from "../../figures/race/strings";
import type { RaceSentence } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { choice, defineSettings, number, text } from "../../platform/state/settings";
import { verbatim } from "../../platform/state/words";
import { t } from "./strings";

export const FILLERS = { ...limits.memory.fillers, step: 1 };
const { uniform, orthogonal, keras, forget_bias, chrono, anywhere, first } = t;
const { distance, seed, steps } = limits.race;
const word = (token: number) => () => words()[token];

export const settings = defineSettings({
  distance: number(t.distance, USUAL.rules.distance, distance.min, distance.max),
  seed: number(t.seed, USUAL.rules.seed, seed.min, seed.max),
  steps: number(t.steps, USUAL.steps, 100, steps.max, 100),
  place: choice(t.place, "anywhere", { anywhere, first }),
  rnn: choice(t.rnnStart, "uniform", { uniform, keras, orthogonal }),
  lstm: choice(t.lstmStart, "uniform", { uniform, keras, forget_bias, chrono }),
  gru: choice(t.gruStart, "uniform", { uniform, keras, forget_bias, chrono }),
  opener: choice(t.opener, "jokingly", { sincerely: word(0), jokingly: word(1) }),
  verdict: choice(t.verdict, "good", { good: word(2), bad: word(3) }),
  // A digit for each filler.
  fillers: text(t.fillers, null, FILLERS.max, (digits) => /^[0-7]*$/.test(digits)),
  cell: choice(t.cell, "lstm", { rnn: verbatim("RNN"), lstm: verbatim("LSTM"), gru: verbatim("GRU") }),
});

export const chosenRace = (): Race => ({
  rules: {
    distance: settings.distance.value,
    seed: settings.seed.value,
    place: settings.place.value,
    starts: { rnn: settings.rnn.value, lstm: settings.lstm.value, gru: settings.gru.value },
  },
  steps: settings.steps.value,
});

export const chosenSentence = (): RaceSentence => ({
  opener: settings.opener.value,
  fillers: settings.fillers.value === null ? null : [...settings.fillers.value].map(Number),
  verdict: settings.verdict.value,
});
