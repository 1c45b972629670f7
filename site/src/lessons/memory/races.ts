/** What finished races leave behind: the last one's networks, and every seed's result. */
import * as v from "valibot";
import type { RaceResult, RaceRules, RaceScore } from "../../generated/labs";
import { shelf } from "../../platform/state/shelf";
import { stored } from "../../platform/state/storage";
import { chosenRules } from "./settings";
import { t } from "./strings";

export const CELLS = ["rnn", "lstm", "gru"] as const;
export type Cell = (typeof CELLS)[number];
export type Race = { rules: RaceRules; steps: number };
export type PassedAt = RaceScore["passed_at"];

const DASHES = { rnn: [5, 3], lstm: undefined, gru: [10, 3, 2, 3] };
export const lineOf = (cell: Cell) => ({ label: cell.toUpperCase(), tone: cell, dash: DASHES[cell], width: 2.5 });

const numbers = v.array(v.union([v.number(), v.array(v.number())]));
const byCell = (check: v.GenericSchema) => v.object({ rnn: check, lstm: check, gru: check });
const passedAt = byCell(v.nullable(v.number()));
const races = shelf<Race & RaceResult>("race", 1, {
  keep: "work",
  check: v.object({
    rules: v.object({ distance: v.number(), seed: v.number(), starts: byCell(v.string()) }),
    scores: v.array(v.object({ step: v.number(), accuracy: byCell(v.number()), passed_at: passedAt })),
    weights: byCell(v.record(v.string(), numbers)),
    comments: v.array(v.object({ code: v.string(), values: v.object({}) })),
  }),
});
export const lastRace = () => races.items.get("last");

/** By `conditions`, then by seed: a seed that is raced again counts once. */
const tallies = stored<Record<string, Record<string, PassedAt>>>(
  "race-tallies",
  {},
  { keep: "work", check: v.record(v.string(), v.record(v.string(), passedAt)) },
);

const conditions = ({ rules, steps }: Race) =>
  [rules.distance, steps, ...CELLS.map((cell) => rules.starts[cell])].join();
export const raceKey = (race: Race): string => `${conditions(race)}/${race.rules.seed}`;
export const resultsBySeed = (race: Race): Record<string, PassedAt> => tallies.value?.[conditions(race)] ?? {};

export function addToTally(race: Race, seed: number, passedAt: PassedAt): void {
  tallies.value = { ...tallies.value, [conditions(race)]: { ...resultsBySeed(race), [seed]: passedAt } };
}

export function record(race: Race, result: RaceResult): void {
  races.put("last", { ...race, ...result });
  addToTally(race, race.rules.seed, result.scores[result.scores.length - 1].passed_at);
}

/** The networks that answer the student: the last race's, or until then those on the starting line. */
export function contestants() {
  const race = lastRace();
  if (!race) return { rules: chosenRules(), weights: null, caption: t.untrained() };
  const { distance, seed } = race.rules;
  return { rules: race.rules, weights: race.weights, caption: t.trainedOn({ distance, seed }) };
}
