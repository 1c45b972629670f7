/** The shape of an assignment, which course/notebook/assignment.py states. */
import * as v from "valibot";
import type { Assignment } from "../../generated/labs";

const [text, points] = [v.string(), v.number()];
const criterion = v.object({
  name: text,
  title: text,
  facts: v.picklist(["", "runs", "verdict"]),
  cells: v.record(text, v.object({ points, says: text })),
});

export const isAssignmentData: v.GenericSchema<Assignment> = v.object({
  id: text,
  title: text,
  instructions: text,
  due: v.pipe(text, v.regex(/^(\d{4}-\d\d-\d\d)?$/)),
  lessons: v.array(text),
  questions: v.array(v.object({ id: text, ask: text })),
  report: v.picklist(["", "forecast", "classify", "cell"]),
  file: text,
  rubric: v.nullable(
    v.object({ levels: v.array(v.object({ name: text, title: text })), criteria: v.array(criterion), base: points }),
  ),
});

export const BLANK: Assignment = {
  id: "",
  title: "",
  instructions: "",
  due: "",
  lessons: [],
  questions: [],
  report: "",
  file: "",
  rubric: null,
};

/** Whether it says nothing but which lessons count. */
export const isBare = (one: Assignment): boolean =>
  !(one.title || one.instructions || one.due || one.questions.length || one.report || one.file || one.rubric);

export const isBlank = (one: Assignment): boolean => isBare(one) && !one.id && one.lessons.length === 0;

/** The end of the due date on this computer's clock. */
export const deadlineOf = ({ due }: Assignment): number | null => new Date(`${due}T23:59:59.999`).getTime() || null;
