/** What finished races of the three cells leave behind. Each is kept under its settings, so none replaces another. */
import * as v from "valibot";
import type { RaceResult, RaceRules, RaceScore } from "../../generated/labs";
import { isFinding } from "../../platform/state/checks";
import { shelf } from "../../platform/state/shelf";
import { stored } from "../../platform/state/storage";
import { CELLS } from "./contestants";

export type Race = { rules: RaceRules; steps: number };
export type PassedAt = RaceScore["passed_at"];

/** The race that a page runs when it offers no settings. */
export const USUAL: Race = {
  rules: { distance: 40, seed: 1, place: "anywhere", starts: { rnn: "uniform", lstm: "uniform", gru: "uniform" } },
  steps: 600,
};

const numbers = v.array(v.union([v.number(), v.array(v.number())]));
const byCell = (check: v.GenericSchema) => v.object({ rnn: check, lstm: check, gru: check });
const passedAt = byCell(v.nullable(v.number()));
const races = shelf<Race & RaceResult>("race", 1, {
  keep: "work",
  check: v.object({
    rules: v.object({ distance: v.number(), seed: v.number(), starts: byCell(v.string()) }),
    scores: v.array(v.object({ step: v.number(), accuracy: byCell(v.number()), passed_at: passedAt })),
    weights: byCell(v.record(v.string(), numbers)),
    comments: v.array(isFinding),
  }),
});
/** By `raceKey`: a seed that is raced again counts once. */
const results = stored<Record<string, PassedAt>>(
  "race-results",
  {},
  { keep: "work", check: v.record(v.string(), passedAt) },
);
/** From when the opener always stood first and each cell had a start of its own: by conditions, then by seed. */
export const oldTallies = stored<Record<string, Record<string, PassedAt>>>(
  "race-tallies",
  {},
  { keep: "work", check: v.record(v.string(), v.record(v.string(), passedAt)) },
);

const conditions = ({ rules, steps }: Race) =>
  `${[rules.distance, steps, rules.place, ...CELLS.map((cell) => rules.starts[cell])].join()},`;
export const raceKey = (race: Race): string => conditions(race) + race.rules.seed;
export const finishedRace = (race: Race) => races.items.get(raceKey(race));

/** The one race that was kept under those old rules. */
export function oldRace() {
  const race = races.items.get("last");
  return race && { ...race, rules: { ...race.rules, place: "first" as const } };
}

export function resultsBySeed(race: Race): Record<string, PassedAt> {
  const prefix = conditions(race);
  const own = Object.entries(results.value).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, result]) => [key.slice(prefix.length), result]));
}

export function addToTally(race: Race, seed: number, result: PassedAt): void {
  results.value = { ...results.value, [conditions(race) + seed]: result };
}

export function keepRace(race: Race, result: RaceResult): void {
  races.put(raceKey(race), { ...race, ...result });
  addToTally(race, race.rules.seed, result.scores[result.scores.length - 1].passed_at);
}
