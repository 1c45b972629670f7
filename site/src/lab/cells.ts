/** The cells that a student made, beside our three. A setting holds a cell's key, and Python gets the cell itself. */
import * as v from "valibot";
import type { Kind } from "../platform/state/settings";
import { shelf } from "../platform/state/shelf";
import { type Phrase, verbatim } from "../platform/state/words";

const isGraph = v.object({
  version: v.number(),
  name: v.string(),
  code: v.string(),
  states: v.array(v.string()),
  shown: v.array(v.string()),
  results: v.array(v.number()),
  nodes: v.array(v.array(v.union([v.string(), v.number()]))),
});
export type OwnCell = v.InferOutput<typeof isGraph>;
export const OUR_CELLS = ["rnn", "lstm", "gru"] as const;
export type Cell = (typeof OUR_CELLS)[number] | OwnCell;
export const isCell = v.union([v.picklist(OUR_CELLS), isGraph]);

export const ownCells = shelf<OwnCell>("cell", 1, { check: isGraph });

const LONGEST_STEM = 36;
const ours = (key: string) => OUR_CELLS.find((name) => name === key);
export const cellTitle = (cell: Cell): string => (typeof cell === "string" ? cell.toUpperCase() : cell.name);

/** Undefined for a cell that this notebook does not hold. */
export const cellOf = (key: string): Cell | undefined => ours(key) ?? ownCells.items.get(key);

export function cellOptions(): Record<string, Phrase> {
  const own = [...ownCells.items.keys()].map((key) => [key, verbatim(key)]);
  return Object.fromEntries([...OUR_CELLS.map((name) => [name, verbatim(cellTitle(name))]), ...own]);
}

/** A key from a link. Until the shelf has loaded, any may turn out to be there. */
export const parseCell = (key: string): string | undefined => (cellOf(key) || !ownCells.loaded ? key : undefined);

export function cellChoice(label: Phrase, fallback = "lstm"): Kind<string> {
  const shape = {
    type: "choice" as const,
    get options() {
      return cellOptions();
    },
  };
  return { label, shape, fallback, parse: parseCell, format: String };
}

export const sameFormulas = (one: OwnCell, other: OwnCell): boolean =>
  JSON.stringify([one.nodes, one.results]) === JSON.stringify([other.nodes, other.results]);

const keyOf = ({ name }: OwnCell, number: number) =>
  number === 1 ? name : `${[...name].slice(0, LONGEST_STEM).join("")}_${number}`;
export const isKeyFor = (key: string, cell: OwnCell) =>
  key === cell.name || key === keyOf(cell, Number(key.split("_").at(-1)));

/** Gives the cell's key, and shelves the cell if it is new. Other formulas under a name that is taken get `name_2`. */
export function keepCell(cell: Cell, heldElsewhere?: (key: string) => OwnCell | undefined): string {
  if (typeof cell === "string") return cell;
  for (let number = 1; ; number++) {
    const name = keyOf(cell, number);
    const kept = ownCells.items.get(name);
    if ([kept, heldElsewhere?.(name)].some((one) => one && !sameFormulas(one, cell))) continue;
    if (!kept) ownCells.put(name, { ...cell, name });
    return name;
  }
}
