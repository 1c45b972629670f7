/** The example of lessons 3 and 4: an RNN of one unit reads a film review. */

import { brief, tenths } from "../../platform/ui/format";
import { Equation, Letter, type Term } from "../stepper/Equation";
import { Edge, Name, Node, type Point, paint } from "../stepper/nodes";
import { Part } from "../stepper/pointing";
import { names } from "../stepper/strings";
import type { Lane, Layout } from "./Sheet";
import { review, t } from "./strings";
import { Word, wordReach } from "./Word";

type Run = { x: number[]; h: number[]; W: number; U: number; b?: number };

const choicesAt = (index: number) => review().split(" ")[index].split("|");
/** Whether the word has an opposite. */
const isOpinion = (index: number): boolean => choicesAt(index).length > 1;
export const wordAt = (index: number, score: number): string =>
  choicesAt(index)[isOpinion(index) ? Math.sign(score) + 1 : 0];
/** The heading of a step's row in a table. */
export const rowName = (x: number[], index: number): string => `${index + 1} ${wordAt(index, x[index])}`;
export const signed = (score: number): string => `${score > 0 ? "+" : ""}${brief(score)}`;

export const reviewLanes = (upright: number, wide = 132): Record<"word" | "h", Lane> => ({
  word: { wide: 31, upright: 48, name: t.input(), meaning: t.score() },
  h: { wide, upright, name: t.state(), meaning: t.impression(), tone: "h" },
});

export const radius = ({ upright }: Layout): number => (upright ? 20 : 27);

/** An output as the face that it means: 1 smiles, and −1 frowns. Its label stands beneath it, or `beside` it. */
export function Face({ at, value, label, beside }: { at: Point; value: number; label: string; beside?: boolean }) {
  const smile = 6 * Math.max(-1, Math.min(value, 1));
  return (
    <g class="review-face" transform={`translate(${at})`}>
      <circle r="18" style={{ fill: paint(value) }} />
      <path d={`M-6-6v2M6-6v2M-8 ${7 - smile / 2}q8 ${1.8 * smile} 16 0`} />
      <text class="net-value" x={beside ? 46 : 0} y={beside ? 5 : 37}>
        {label}
      </text>
    </g>
  );
}

type LinkProps = { layout: Layout<"h">; name: "W" | "U" | "V"; weight: number; from: number; to: number };

/** An arrow across the lanes, within one step. */
export function Across({ layout: { at, upright }, name, weight, from, to }: LinkProps) {
  return (
    <Part name={name} tone="x">
      <Edge from={at(0, from)} to={at(0, to)} weight={weight} />
      <Name at={upright ? at(-8, from + 14) : at(-17, from + 26)} name={name} />
    </Part>
  );
}

/** An arrow from the h of the step before, to `to` along this one. */
export function Onward({ layout, name, weight, to }: Omit<LinkProps, "from">) {
  const { at, lanes, pitch, upright } = layout;
  const label = upright ? at(6 - pitch / 2, lanes.h - 19) : at(-3 - pitch / 2, lanes.h - 12);
  return (
    <Part name={name} tone={name === "U" ? "c" : "x"}>
      <Edge from={at(radius(layout) - pitch, lanes.h)} to={at(to, lanes.h)} weight={weight} />
      {weight !== 0 && <Name at={label} name={name} />}
    </Part>
  );
}

/** A weight is lit at every step, since all steps share it. A value is lit at its own, as its formula names it. */
export const partAt = (name: string, index: number, now: number): string =>
  index === now ? name : index === now - 1 ? `${name}_prev` : `${name}${index}`;

type StepProps = {
  layout: Layout<"word" | "h">;
  run: Run;
  index: number;
  /** The index of the step whose formula is shown. */
  now: number;
  read: boolean;
  folded?: boolean;
  starred?: boolean;
  onSwap?(index: number): void;
};

/** A word, the hidden state that it leads to, and the arrows into that state. */
export function ReviewStep({ layout, run, index, now, read, folded, starred, onSwap }: StepProps) {
  const { at, lanes } = layout;
  const r = radius(layout);
  const word = wordAt(index, run.x[index]);
  const action = onSwap && isOpinion(index) ? { label: t.swap({ word }), run: () => onSwap(index) } : undefined;
  return (
    <>
      <Part name={partAt("x", index, now)} tone="x">
        <Word {...{ layout, word, starred, action }} number={signed(run.x[index])} />
      </Part>
      <g class={read ? "" : "ahead"}>
        {index > 0 && !folded && <Onward layout={layout} name="U" weight={run.U} to={-r - 1} />}
        <Across layout={layout} name="W" weight={run.W} from={lanes.word + wordReach(layout)} to={lanes.h - r - 1} />
        <Part name={partAt("h", index, now)} tone="h">
          <Node at={at(0, lanes.h)} r={r} value={run.h[index]} round blank={!read} />
        </Part>
      </g>
    </>
  );
}

export const weightTerm = (name: string, value: number): Term => ({
  symbols: <Letter name={name} />,
  value,
  part: name === "b" ? "h" : name,
  tone: name === "U" ? "c" : "x",
  show: tenths,
});

/** A value at step t, or at the step before. */
export function stepTerm(name: string, value: number | undefined, tone?: string, previous = false): Term {
  const symbols = <Letter name={name} sub={previous ? "t−1" : "t"} />;
  return { symbols, value, part: previous ? `${name}_prev` : name, tone };
}

/** With `now` = −1, nothing has been read. A bias of 0 is left out. */
export function StateEquation({ run, now, loop = true }: { run: Run; now: number; loop?: boolean }) {
  const input = [weightTerm("W", run.W), "×", stepTerm("x", run.x[now], "x")];
  const past = loop ? ["+", weightTerm("U", run.U), "×", stepTerm("h", run.h[now - 1] ?? 0, "c", true)] : [];
  const pieces = ["tanh(", ...input, ...past, ...(run.b ? ["+", weightTerm("b", run.b)] : []), ")"];
  return <Equation name={names.h()} result={stepTerm("h", run.h[now] ?? 0)} pieces={pieces} testId="state-h" />;
}
