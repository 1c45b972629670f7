/** Looks up one unit's values at one step of a walk. Step 0 is before any input. */
import type { Walk } from "../../generated/labs";

export type Quantity = "f" | "i" | "o" | "z" | "r" | "candidate" | "c" | "h";
/** The part that the student points at, lit in the diagram and the formulas alike. */
export type Pointing = { value: string | null };

export const GATES = { rnn: [], lstm: ["f", "i", "o"], gru: ["z", "r"] } as const;

export function momentOf(walk: Walk, unit: number, step: number) {
  const at = (name: string, when: number): number | undefined =>
    when > 0 ? walk.values[name]?.[unit][when - 1] : walk.start[name]?.[unit];
  return {
    cell: walk.cell,
    label: step > 0 ? walk.labels[step - 1] : undefined,
    /** Before the first step, only the states exist. */
    now: (name: string) => at(name, step),
    before: (name: "c" | "h") => at(name, step - 1) ?? 0,
    term(name: string, letter: "W" | "U" | "b"): number | undefined {
      const terms = walk.terms[name];
      return step === 0 ? undefined : letter === "b" ? terms.b[unit] : terms[letter][unit][step - 1];
    },
  };
}

export type Moment = ReturnType<typeof momentOf>;

/** The state that carries long-term memory, which is drawn in blue. */
export const memoryOf = (walk: Pick<Walk, "cell">) => (walk.cell === "lstm" ? "c" : "h");

export function toneOf(cell: Walk["cell"], name: string): string {
  return name === "h" && cell === "gru" ? "c" : name;
}

export function symbolOf(cell: Walk["cell"], name: string): string {
  return name === "candidate" ? (cell === "lstm" ? "c̃" : "h̃") : name;
}

/** White space has to be seen to be counted. */
export const visible = (label: string): string => label.replace(/^\s+$/, "␣");

/** Props for an element that is, or names, this part of the cell. A mouse lights it by hovering, a finger by tapping. */
export function pointable(pointing: Pointing, part: string) {
  const clear = () => {
    pointing.value = null;
  };
  return {
    "data-part": part,
    "data-lit": pointing.value === part || undefined,
    onPointerEnter: (event: PointerEvent) => {
      if (event.pointerType !== "touch") pointing.value = part;
    },
    onPointerLeave: (event: PointerEvent) => {
      if (event.pointerType !== "touch") clear();
    },
    // A finger that scrolls is cancelled, and never comes up.
    onPointerUp: (event: PointerEvent) => {
      // In an unrolled sheet, a tap picks a step or swaps a word.
      if (event.pointerType !== "touch" || (event.target as Element).closest(".sheet")) return;
      pointing.value = part;
      addEventListener("pointerdown", clear, { once: true, capture: true });
    },
  };
}
