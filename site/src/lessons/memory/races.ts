/** What finished races leave behind: the last one's networks, and every seed's result. */
import { signal } from "@preact/signals";
import type { RaceResult, RaceRules, RaceScore } from "../../generated/labs";
import { stored } from "../../state/storage";
import { chosenRules } from "./settings";
import { t } from "./strings";

export const CELLS = ["rnn", "lstm", "gru"] as const;
export type Cell = (typeof CELLS)[number];
export type Race = { rules: RaceRules; steps: number };
export type PassedAt = RaceScore["passed_at"];

const DASHES = { rnn: [5, 3], lstm: undefined, gru: [10, 3, 2, 3] };
export const lineOf = (cell: Cell) => ({ label: cell.toUpperCase(), tone: cell, dash: DASHES[cell], width: 2.5 });

export const lastRace = signal<(Race & RaceResult) | null>(null);

/** By `conditions`, then by seed: a seed that is raced again counts once. */
const tallies = stored<Record<string, Record<string, PassedAt>>>("race-tallies", {});

const conditions = ({ rules, steps }: Race) =>
  [rules.distance, steps, ...CELLS.map((cell) => rules.starts[cell])].join();
export const raceKey = (race: Race): string => `${conditions(race)}/${race.rules.seed}`;
export const resultsBySeed = (race: Race): Record<string, PassedAt> => tallies.value?.[conditions(race)] ?? {};

export function record(race: Race, result: RaceResult): void {
  lastRace.value = { ...race, ...result };
  const { passed_at } = result.scores[result.scores.length - 1];
  tallies.value = { ...tallies.value, [conditions(race)]: { ...resultsBySeed(race), [race.rules.seed]: passed_at } };
}

/** The networks that answer the student: the last race's, or until then those on the starting line. */
export function contestants() {
  const race = lastRace.value;
  if (!race) return { rules: chosenRules(), weights: null, caption: t.untrained() };
  const { distance, seed } = race.rules;
  return { rules: race.rules, weights: race.weights, caption: t.trainedOn({ distance, seed }) };
}
