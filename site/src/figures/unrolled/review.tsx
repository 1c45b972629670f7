/** The example of lessons 3 and 4: an RNN of one unit reads a film review. */

import { brief, tenths } from "../../platform/ui/format";
import { Equation, Letter, type Term } from "../stepper/Equation";
import { type Pointing, pointable } from "../stepper/moment";
import { Edge, Name, Node, type Point, paint } from "../stepper/nodes";
import { names } from "../stepper/strings";
import type { Lane, Layout } from "./Sheet";
import { review, t } from "./strings";
import { Word, wordReach } from "./Word";

export type Run = { x: number[]; h: number[] };
export type Weights = { W: number; U: number; b?: number };

const choicesAt = (index: number) => review().split(" ")[index].split("|");
/** Whether the word has an opposite. */
export const isOpinion = (index: number): boolean => choicesAt(index).length > 1;
export const wordAt = (index: number, score: number): string =>
  choicesAt(index)[isOpinion(index) ? Math.sign(score) + 1 : 0];
export const signed = (score: number): string => `${score > 0 ? "+" : ""}${brief(score)}`;

export const reviewLanes = (upright: number): Record<"word" | "h", Lane> => ({
  word: { wide: 31, upright: 48, name: t.input(), meaning: t.score() },
  h: { wide: 132, upright, name: t.state(), meaning: t.impression(), tone: "h" },
});

export const radius = ({ upright }: Layout): number => (upright ? 20 : 27);

/** An output as the face that it means: 1 smiles, and −1 frowns. */
export function Face({ at: [x, y], value }: { at: Point; value: number }) {
  const smile = 6 * Math.max(-1, Math.min(value, 1));
  return (
    <g class="review-face" transform={`translate(${x} ${y})`}>
      <circle r="18" style={{ fill: paint(value) }} />
      <path d={`M-6-6v2M6-6v2M-8 ${7 - smile / 2}q8 ${1.8 * smile} 16 0`} />
    </g>
  );
}

/** A weight is lit at every step, since all steps share it. A value is lit at its own, as its formula names it. */
export const partAt = (name: string, index: number, now: number): string =>
  index === now ? name : index === now - 1 ? `${name}_prev` : `${name}${index}`;

type StepProps = {
  layout: Layout<"word" | "h">;
  run: Run;
  weights: Weights;
  index: number;
  /** The index of the step whose formula is shown. */
  now: number;
  read: boolean;
  folded?: boolean;
  starred?: boolean;
  pointing: Pointing;
  onSwap?(): void;
};

/** A word, the hidden state that it leads to, and the arrows into that state. */
export function ReviewStep({ layout, run, weights, index, now, read, folded, starred, pointing, onSwap }: StepProps) {
  const { at, lanes, pitch, upright } = layout;
  const [r, start] = [radius(layout), lanes.word + wordReach(layout)];
  const word = wordAt(index, run.x[index]);
  const own = (name: string) => pointable(pointing, partAt(name, index, now));
  const ahead = read ? "" : "ahead";
  return (
    <>
      <g class="tone-x" {...own("x")}>
        <Word
          {...{ layout, word, starred }}
          number={signed(run.x[index])}
          action={onSwap && isOpinion(index) ? { label: t.swap({ word }), run: onSwap } : undefined}
        />
      </g>
      <g class={ahead}>
        {index > 0 && !folded && (
          <g class="tone-c" {...pointable(pointing, "U")}>
            <Edge from={at(r - pitch, lanes.h)} to={at(-r - 1, lanes.h)} weight={weights.U} />
            {weights.U !== 0 && (
              <Name at={at(-pitch / 2 + (upright ? 6 : -3), lanes.h - (upright ? 19 : 12))} name="U" />
            )}
          </g>
        )}
        <g class="tone-x" {...pointable(pointing, "W")}>
          <Edge from={at(0, start)} to={at(0, lanes.h - r - 1)} weight={weights.W} />
          <Name at={upright ? at(-8, start + 13) : at(-17, start + 26)} name="W" />
        </g>
        <g class="tone-h" {...own("h")}>
          <Node at={at(0, lanes.h)} r={r} value={run.h[index]} round show={read ? undefined : () => ""} />
        </g>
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

type EquationProps = { run: Run; weights: Weights; now: number; loop?: boolean; pointing: Pointing };

/** With `now` = −1, nothing has been read. A bias of 0 is left out. */
export function StateEquation({ run, weights: { W, U, b }, now, loop = true, pointing }: EquationProps) {
  const x: Term = { symbols: <Letter name="x" sub="t" />, value: run.x[now], part: "x", tone: "x" };
  const before: Term = {
    symbols: <Letter name="h" sub="t−1" />,
    value: run.h[now - 1] ?? 0,
    part: "h_prev",
    tone: "c",
  };
  const past = loop ? ["+", weightTerm("U", U), "×", before] : [];
  return (
    <Equation
      name={names.h()}
      result={{ symbols: <Letter name="h" sub="t" />, value: run.h[now] ?? 0, part: "h" }}
      pieces={["tanh(", weightTerm("W", W), "×", x, ...past, ...(b ? ["+", weightTerm("b", b)] : []), ")"]}
      pointing={pointing}
      testId="state-h"
    />
  );
}
