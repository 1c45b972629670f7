/** A progress record as an LMS's reports show it: one objective a lesson, one interaction a question. */
import { isFinished, lessonStanding, type Mark, marksOf, type ProgressRecord, UNTRIED } from "../progress/record";
import type { LessonReport, QuestionReport } from "./report";

export const isTried = (mark: Mark): boolean => mark.attempts > 0 || isFinished(mark);

export function describeLesson(record: ProgressRecord, id: string): LessonReport {
  const { score, complete } = lessonStanding(record, id);
  const begun = Object.values(marksOf(record, id)).some(isTried);
  return { id, score: Math.round(score), status: complete ? "completed" : begun ? "incomplete" : "not attempted" };
}

/** The response is the points and the slips made, as in `70/100 erased`: each student's numbers differ. */
export function describeQuestion(record: ProgressRecord, id: string, slips: string[]): QuestionReport {
  const mark = record.marks[id] ?? UNTRIED;
  if (!isTried(mark)) return { id, result: "neutral", response: "-" };
  return { id, result: mark.points > 0 ? "correct" : "wrong", response: [`${mark.points}/100`, ...slips].join(" ") };
}
