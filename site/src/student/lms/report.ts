/** A report in the SCORM 1.2 data model. */
import type { MarksReport } from "../../generated/labs";

export type Report = MarksReport & { place: string };
/** Data model elements and their values, in the order in which they must be set. */
export type Elements = Record<string, string>;
/** The ids of the objectives that the LMS holds, in its order, and how many interactions. */
export type Listed = { objectives: string[]; interactions: number };

export const STATE = "cmi.suspend_data";
export const PLACE = "cmi.core.lesson_location";
export const SCORE = "cmi.core.score.raw";
export const STATUS = "cmi.core.lesson_status";

const MAX_TEXT = 255;

/** SCORM 1.2 lets an LMS leave these out. */
export const isOptional = (element: string): boolean => /^cmi\.(objectives|interactions)\.|\.(min|max)$/.test(element);

const under = (parent: string, values: Record<string, string | number>) =>
  Object.entries(values).map(([name, value]) => [`${parent}.${name}`, String(value)]);

/**
 * In `questions` each element is of one question, so any window may send it. `grade` needs a window that knows the LMS's
 * score, and `record` one that knows all its marks.
 * Untried questions are listed too: a question's place in a list must be the same for every window and student.
 */
export function elementsOf(report: Report, listed: Listed): Record<"questions" | "grade" | "record", Elements> {
  const { state, place, score, complete, lessons = [], questions = [] } = report;
  const ids = [...listed.objectives];
  for (const { id } of [...lessons, ...questions]) if (!ids.includes(id)) ids.push(id);
  const objective = (id: string) => `cmi.objectives.${ids.indexOf(id)}`;
  return {
    questions: Object.fromEntries([
      ...ids.slice(listed.objectives.length).flatMap((id) => under(objective(id), { id })),
      ...questions.flatMap(({ id, points }) => (points === null ? [] : under(objective(id), { "score.raw": points }))),
    ]),
    grade: Object.fromEntries([
      [PLACE, place],
      // A student who only looked has no grade, rather than 0.
      ...(score > 0 || complete ? under("cmi.core.score", { min: 0, max: 100, raw: score }) : []),
      ...(complete ? [[STATUS, "completed"]] : []),
    ]),
    record: Object.fromEntries([
      [STATE, state],
      ...lessons.flatMap(({ id, score, status }) =>
        under(objective(id), { "score.min": 0, "score.max": 100, "score.raw": score, status }),
      ),
      // An interaction cannot be read back, and may name mistakes that this window does not know.
      ...questions.flatMap(({ id, result, response, unchanged }, index) =>
        unchanged && index < listed.interactions
          ? []
          : under(`cmi.interactions.${index}`, {
              id,
              type: "fill-in",
              student_response: response.slice(0, MAX_TEXT - 1),
              result,
            }),
      ),
    ]),
  };
}
