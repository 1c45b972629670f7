import { fitsStepper, MAX_CHARACTERS, MAX_CODE_UNITS } from "../../figures/stepper/characters";
import { alwaysShown, choice, defineSettings, flag, list, number, text } from "../../platform/state/settings";
import { verbatim } from "../../platform/state/words";
import { exerciseNames, padNames, t } from "./strings";
import { SWITCHES, type Switch, TABS, t as words } from "./workshop/strings";

/** A link chooses what is open. It can neither carry code nor run any. */
export const settings = defineSettings({
  exercise: choice(t.exercise, "sigmoid", exerciseNames),
  solution: flag(t.solutions, true),
  cell: choice(t.cell, "lstm", { rnn: verbatim("RNN"), lstm: verbatim("LSTM"), gru: verbatim("GRU") }),
  text: text(t.text, null, MAX_CODE_UNITS, fitsStepper),
  step: alwaysShown(number(t.step, 0, 0, MAX_CHARACTERS)),
  pad: choice(t.pad, "curves", padNames),
  switches: list(words.switches, [] as Switch[], Object.keys(SWITCHES).length, (name) =>
    Object.hasOwn(SWITCHES, name) ? (name as Switch) : undefined,
  ),
  own: flag(words.ownCode),
  tab: alwaysShown(choice(words.tab, "race", TABS)),
});
