/** The finished races of a student's cells, each under its cell's key. */
import * as v from "valibot";
import type { CellRace } from "../../../generated/labs";
import { isCell, isKeyFor, type OwnCell, sameFormulas } from "../../../lab/cells";
import { shelf } from "../../../platform/state/shelf";
import { percent } from "../../../platform/ui/format";
import { t } from "./strings";

export type Raced = CellRace & { cell: OwnCell };

const byContestant = (check: v.GenericSchema) => v.object({ own: check, rnn: check, lstm: check, gru: check });
export const races = shelf<Raced>("cell-race", 1, {
  keep: "work",
  check: v.object({
    cell: v.intersect([isCell, v.object({})]),
    results: v.record(v.string(), byContestant(v.nullable(v.number()))),
    tally: byContestant(v.object({ passed: v.number(), median_step: v.nullable(v.number()) })),
    counts: byContestant(v.number()),
    ...v.entriesFromList(["diverged", "distance", "steps", "units", "pass_mark"], v.number()),
  }),
});

/** With its key. A seed fixes a race, so the same formulas under the same name need no second one. */
export const raceOf = (cell: OwnCell) =>
  [...races.items].find(([key, raced]) => isKeyFor(key, cell) && sameFormulas(raced.cell, cell));

export function verdict({ cell, results, tally, diverged }: Raced): string[] {
  const passes = Object.fromEntries(Object.entries(tally).map(([name, { passed }]) => [name, passed]));
  const said = t.verdict({ name: cell.name, seeds: Object.keys(results).length, ...passes });
  return diverged > 0 ? [said, t.diverged({ count: diverged })] : [said];
}

export const rules = ({ distance, units, steps, pass_mark }: Raced): string =>
  t.rules({ distance, units, steps, mark: percent(pass_mark) });
