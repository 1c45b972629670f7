/** Looks up one unit's values at one step of a walk. Step 0 is before any input. */
import type { Walk } from "../../generated/labs";

type Cell = Walk["cell"];
export type Quantity = "f" | "i" | "o" | "z" | "r" | "candidate" | "c" | "h";
export type Moment = ReturnType<typeof momentOf>;

export const GATES: Record<Cell, Quantity[]> = { rnn: [], lstm: ["f", "i", "o"], gru: ["z", "r"] };

export function momentOf(walk: Walk, unit: number, step: number) {
  const at = (name: string, when: number): number | undefined =>
    when > 0 ? walk.values[name]?.[unit][when - 1] : walk.start[name]?.[unit];
  return {
    cell: walk.cell,
    label: walk.labels[step - 1] ?? "",
    /** Before the first step, only the states exist. */
    now: (name: string) => at(name, step),
    before: (name: "c" | "h") => at(name, step - 1) ?? 0,
    term(name: string, letter: "W" | "U" | "b"): number | undefined {
      const terms = walk.terms[name];
      return step === 0 ? undefined : letter === "b" ? terms.b[unit] : terms[letter][unit][step - 1];
    },
  };
}

/** The state that carries long-term memory, which is drawn in blue. */
export const memoryOf = (cell: Cell) => (cell === "lstm" ? "c" : "h");

export const toneOf = (cell: Cell, name: string): string => (name === "h" && cell === "gru" ? "c" : name);

export const symbolOf = (cell: Cell, name: string): string => (name === "candidate" ? `${memoryOf(cell)}\u0303` : name);

/** The subscript of the weights that make a gate or the candidate. */
export const suffixOf = (cell: Cell, name: string): string => (name === "candidate" ? memoryOf(cell) : name);

/** White space has to be seen to be counted. */
export const visible = (label: string): string => label.replace(/^\s+$/, "␣");
