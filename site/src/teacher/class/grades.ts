/** A grade is kept under the hand-in that it was given for, so it follows the student whatever their row is called. */
import { signal } from "@preact/signals";
import type { Grade, StudentRow } from "../../generated/labs";

export const grades = signal<Record<string, Grade>>({});

/** Where two differ, the first one's levels hold, and both texts are kept. */
export function joinGrades(some: Grade[]): Grade {
  const texts = (field: "comment" | "note") =>
    some
      .map((one) => one[field])
      .reduce((all, text) => (all.includes(text) ? all : all ? `${all}\n${text}` : text), "");
  return {
    levels: Object.assign({}, ...some.map(({ levels }) => levels).reverse()),
    comment: texts("comment"),
    note: texts("note"),
    report: some.find(({ report }) => report)?.report ?? "",
  };
}

const given = (row: StudentRow): Grade[] => row.keys.flatMap((key) => grades.value[key] ?? []);

export function gradeOf(row: StudentRow): Grade {
  const grade = joinGrades(given(row));
  const stillCounts = row.handed_in.some(({ id, counts }) => counts && id === grade.report);
  return stillCounts ? grade : { ...grade, report: row.report };
}

/** As after joining two rows that were both graded. The teacher's next change settles it. */
export const isGradedTwice = (row: StudentRow): boolean =>
  given(row).some(({ levels }) => Object.entries(levels).some(([name, level]) => gradeOf(row).levels[name] !== level));

export const hasNewerWriting = (row: StudentRow): boolean =>
  gradeOf(row).report !== row.report && row.handed_in.some(({ id, written }) => written && id === row.report);

/** The first change also fixes which hand-in is graded, so that a later one replaces nothing unasked. */
export function grade(row: StudentRow, change: Partial<Grade>): void {
  const next = { ...gradeOf(row), ...change };
  const others = Object.entries(grades.value).filter(([key]) => !row.keys.includes(key));
  grades.value = { ...Object.fromEntries(others), [next.report || row.keys[0]]: next };
}
