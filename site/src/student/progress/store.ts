/** The student's one progress record. It is kept in its text form, so whatever is read back has been checked. */
import { computed } from "@preact/signals";
import { readJson } from "../../platform/state/disk";
import { prefixOf } from "../../platform/state/entries";
import { type Stored, stored } from "../../platform/state/storage";
import { attempt, owner } from "../../platform/state/visit";
import { type Answer, answersOf, isAnswers, NO_ANSWERS, recordOf } from "./answers";
import { blankRecord, formatRecord, isFinished, type Mark, type ProgressRecord, UNTRIED } from "./record";

export { blankRecord, formatRecord, mergeRecords, type ProgressRecord, parseRecord, standing } from "./record";

const text = stored("progress", "", { keep: "work" });
const answers = stored("answers", NO_ANSWERS, { keep: "work", check: isAnswers });
// Each owner who has nothing yet gets a seed of their own.
const blank = computed(() => {
  void [owner.value, attempt.value];
  return blankRecord();
});
const current = computed(() => recordOf({ data: text.value }) ?? blank.value);

/** Reading it subscribes, as with a signal; assigning replaces the record and saves it. */
export const progress: Stored<ProgressRecord> = {
  get value() {
    return current.value;
  },
  set value(record) {
    text.value = formatRecord(record);
  },
};

function update(change: Partial<ProgressRecord>): void {
  progress.value = { ...current.peek(), ...change };
}

export const visit = (route: string): void => update({ last: route });
export const setMark = (id: string, mark: Mark): void => update({ marks: { ...current.peek().marks, [id]: mark } });

/** Notes which questions a lesson has, so that its score can be summed without Python. */
export function enrol(route: string, ids: string[]): void {
  // An unfinished question that a later release withdrew would keep the lesson incomplete for ever.
  const kept = Object.entries(current.peek().marks).filter(
    ([id, mark]) => !id.startsWith(`${route}.`) || ids.includes(id) || isFinished(mark),
  );
  update({ marks: Object.fromEntries([...ids.map((id) => [id, UNTRIED]), ...kept]) });
}

const given = computed(() => answersOf(current.value, answers.value));

export const answerTo = (id: string): Answer =>
  given.value[id] ?? { seed: current.value.seed, slips: [], last: "", missed: "" };
/** The names of the mistakes made on a question, in order. */
export const slipsOf = (id: string): string[] => answerTo(id).slips;
export const lastAnswerOf = (id: string): string => answerTo(id).last;

export function setAnswer(id: string, change: Partial<Answer>): void {
  answers.value = { seed: current.peek().seed, questions: { ...given.peek(), [id]: { ...answerTo(id), ...change } } };
}

/** What release 1 kept for an LMS's student, whichever attempt it came from. */
export const release1Progress = (): ProgressRecord | null => recordOf(readJson(`${prefixOf(owner.value)}progress`));
