/** What an LMS is told, and its form in the SCORM 1.2 data model. */

export type LessonReport = { id: string; score: number; status: "completed" | "incomplete" | "not attempted" };
export type QuestionReport = { id: string; result: "correct" | "wrong" | "neutral"; response: string };
export type Report = {
  state: string;
  place: string;
  score: number;
  complete: boolean;
  lessons?: LessonReport[];
  questions?: QuestionReport[];
};
/** Data model elements and their values, in the order in which they must be set. */
export type Elements = Record<string, string>;

export const STATE = "cmi.suspend_data";
export const PLACE = "cmi.core.lesson_location";
export const SCORE = "cmi.core.score.raw";
export const STATUS = "cmi.core.lesson_status";

const MAX_STATE = 4096;
const MAX_TEXT = 255;

export const fits = ({ state, place }: Report): boolean => state.length < MAX_STATE && place.length < MAX_TEXT;

/** SCORM 1.2 lets an LMS leave these out. */
export const isOptional = (element: string): boolean => /^cmi\.(objectives|interactions)\.|\.(min|max)$/.test(element);

const under = (parent: string, values: Record<string, string | number>) =>
  Object.entries(values).map(([name, value]) => [`${parent}.${name}`, String(value)]);

/** A question's place in the list is its column in Moodle's report, so untried ones are listed too. */
export function elementsOf({ state, place, score, complete, lessons = [], questions = [] }: Report): Elements {
  return Object.fromEntries([
    [STATE, state],
    [PLACE, place],
    // A student who only looked has no grade, rather than 0.
    ...(score > 0 || complete ? under("cmi.core.score", { min: 0, max: 100, raw: score }) : []),
    ...(complete ? [[STATUS, "completed"]] : []),
    ...lessons.flatMap(({ id, score, status }, index) =>
      under(`cmi.objectives.${index}`, { id, "score.min": 0, "score.max": 100, "score.raw": score, status }),
    ),
    ...questions.flatMap(({ id, result, response }, index) =>
      under(`cmi.interactions.${index}`, {
        id,
        type: "fill-in",
        student_response: response.slice(0, MAX_TEXT - 1),
        result,
      }),
    ),
  ]);
}

/**
 * A valid value that differs from `value` as little as it can. Moodle sends only what changed since its last try,
 * even a failed one, so a lost value gets through only after one of these.
 */
export function nearMiss(element: string, value: string): string {
  if (element.includes(".score.")) return (Number(value) + (value === "100" ? -0.01 : 0.01)).toFixed(2);
  if (element.endsWith("status")) return value === "incomplete" ? "browsed" : "incomplete";
  if (element.endsWith(".exit")) return "";
  if (element.endsWith(".result")) return "unanticipated";
  if (element.endsWith(".type")) return "performance";
  return element.endsWith(".id") ? `${value}-` : `${value} `;
}
