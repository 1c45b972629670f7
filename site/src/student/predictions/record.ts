/** The student's predictions, by `route.name`. They are not graded. */

import * as v from "valibot";
import { stored } from "../../platform/state/storage";
import { language, type Values } from "../../platform/state/words";
import type { Block, Lesson, Prediction } from "../lesson";

/** `guess` and `actual` are an option's name or a number. `actual` is null until the experiment has run. */
export type Guess = { guess: string | number; actual: string | number | null; values: Values };

const isAnswer = v.union([v.string(), v.number()]);

export const guesses = stored<Record<string, Guess>>(
  "predictions",
  {},
  {
    keep: "work",
    check: v.record(
      v.string(),
      v.object({ guess: isAnswer, actual: v.nullable(isAnswer), values: v.record(v.string(), isAnswer) }),
    ),
  },
);

export const isOver = (id: string): boolean => (guesses.value[id]?.actual ?? null) !== null;

/** A guess is made by running its experiment, and then stands: only the outcome is ever written again. */
export function record(id: string, guess: Guess["guess"], outcome?: Omit<Guess, "guess">): void {
  const kept: Guess = guesses.value[id] ?? { guess, actual: null, values: {} };
  guesses.value = { ...guesses.value, [id]: { ...kept, ...outcome } };
}

/** A lesson's predictions in the current language, in order, each with its figure. */
export function predictionsOf(lesson: Lesson): (Prediction & { figure: string })[] {
  const within = (blocks: Block[]): ReturnType<typeof predictionsOf> =>
    blocks.flatMap((block) => {
      if ("figure" in block) return block.predictions.map((one) => ({ ...one, figure: block.figure }));
      return "blocks" in block ? within(block.blocks) : [];
    });
  return within(lesson.prose[language.value]);
}
