/** What the notebook knows of each question beyond its mark, and how two students' copies of both are joined. */
import * as v from "valibot";
import { isObject } from "../../platform/state/checks";
import { hasAnswers, isBegun, mergeMarks, type ProgressRecord, parseRecord, UNTRIED } from "./record";

export type Answer = {
  /** What drew the question's numbers. It differs from the record's seed if the mark came from another notebook. */
  seed: number;
  slips: string[];
  /** The last answer, as it was typed or chosen. */
  last: string;
  /** The last wrong answer with its round, so that it counts once however often it is sent. */
  missed: string;
};
/** They belong to the record that has this seed, so a fresh record has none. */
export type Answers = { seed: number; questions: Record<string, Answer> };
export type Marks = { record: ProgressRecord; answers: Answers };

export const NO_ANSWERS: Answers = { seed: -1, questions: {} };
const isSeed = v.pipe(v.number(), v.safeInteger());
export const isAnswers = v.object({
  seed: isSeed,
  questions: v.record(
    v.string(),
    v.object({ seed: isSeed, slips: v.array(v.string()), last: v.string(), missed: v.string() }),
  ),
});

export const answersOf = (record: ProgressRecord, { seed, questions }: Answers) =>
  seed === record.seed ? questions : {};

/** The record in a stored entry, if it holds one. */
export function recordOf(entry: unknown): ProgressRecord | null {
  const record = parseRecord(isObject(entry) && typeof entry.data === "string" ? entry.data : "");
  return typeof record === "string" ? null : record;
}

/** Each question keeps its better points, and the numbers that it was answered on. */
export function joinMarks(mine: Marks, other: Marks): Marks {
  const { seed } = hasAnswers(mine.record) ? mine.record : other.record;
  const record: ProgressRecord = { seed, last: other.record.last || mine.record.last, marks: {} };
  const questions: Answers["questions"] = {};
  for (const id of Object.keys({ ...mine.record.marks, ...other.record.marks })) {
    const [a, b] = [mine, other].map(({ record, answers }) => ({
      mark: record.marks[id] ?? UNTRIED,
      answer: answersOf(record, answers)[id] ?? { seed: record.seed, slips: [], last: "", missed: "" },
    }));
    const best = mergeMarks(a.mark, b.mark);
    const solvedHere = a.answer.seed !== b.answer.seed && a.mark.state !== "open";
    const furtherHere = best.round === a.mark.round && best.state === a.mark.state && best.attempts === a.mark.attempts;
    const [kept, left] = solvedHere || furtherHere ? [a, b] : [b, a];
    record.marks[id] = { ...kept.mark, points: best.points };
    const slips = [...kept.answer.slips, ...left.answer.slips.filter((slip) => !kept.answer.slips.includes(slip))];
    if (isBegun(kept.mark)) questions[id] = { ...kept.answer, slips };
  }
  return { record, answers: { seed, questions } };
}
