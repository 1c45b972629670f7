import { finishedRace, oldRace, type Race } from "../../figures/race/races";
import { chosenRace } from "./settings";
import { t } from "./strings";

/** Moving a slider does not take a student's trained networks away, and another tab's race never brings its own. */
let shown: Race | undefined;

/** The networks that answer the student: those of the chosen race, or until it is run those on its starting line. */
export function contestants() {
  const chosen = chosenRace();
  if (finishedRace(chosen)) shown = chosen;
  const own = shown && finishedRace(shown);
  const race = own ?? oldRace();
  if (!race) return { rules: chosen.rules, weights: null, caption: t.untrained() };
  const { distance, seed } = race.rules;
  return {
    rules: race.rules,
    weights: race.weights,
    caption: (own ? t.trainedOn : t.trainedBefore)({ distance, seed }),
  };
}
