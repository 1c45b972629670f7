/** A grade is kept under the hand-in that it was given for, so it follows the student whatever their row is called. */
import type { Grade, Marking, StudentRow } from "../../generated/labs";
import { grades } from "./book";

const joinTexts = (first: string, second: string): string =>
  first.includes(second) ? first : second.includes(first) ? second : `${first}\n${second}`;

/** Where two differ, the first one's levels hold, and both texts are kept. */
function joinGrades(some: Grade[]): Grade {
  const texts = (field: "comment" | "note") => some.map((one) => one[field]).reduce(joinTexts, "");
  return {
    levels: Object.assign({}, ...some.map(({ levels }) => levels).reverse()),
    comment: texts("comment"),
    note: texts("note"),
    report: some.find(({ report }) => report)?.report ?? "",
  };
}

/** Where both have a grade, the first one's levels hold. */
export const joinAll = (first: Marking["grades"], second: Marking["grades"]): Marking["grades"] => ({
  ...first,
  ...Object.fromEntries(Object.entries(second).map(([key, one]) => [key, joinGrades([first[key] ?? one, one])])),
});

const given = (row: StudentRow): Grade[] => row.keys.flatMap((key) => grades.value[key] ?? []);

export function gradeOf(row: StudentRow): Grade {
  const grade = joinGrades(given(row));
  const stillCounts = row.handed_in.some(({ id, counts }) => counts && id === grade.report);
  return stillCounts ? grade : { ...grade, report: row.report };
}

/** As after joining two rows that were both graded. The teacher's next change settles it. */
export const isGradedTwice = (row: StudentRow): boolean =>
  given(row).some(({ levels }) => Object.entries(levels).some(([name, level]) => gradeOf(row).levels[name] !== level));

/** Also where the grade was given while nothing had been handed in. */
export const hasNewerWriting = (row: StudentRow): boolean =>
  (gradeOf(row).report !== row.report || given(row).some(({ report }) => !report)) &&
  row.handed_in.some(({ id, written }) => written && id === row.report);

/** The first change also fixes which hand-in is graded, so that a later one replaces nothing unasked. */
export function grade(row: StudentRow, change: Partial<Grade>): void {
  const [next, keys] = [{ ...gradeOf(row), ...change }, row.keys];
  const others = Object.entries(grades.value).filter(([key]) => !keys.includes(key));
  grades.value = { ...Object.fromEntries(others), [next.report || keys[0]]: next };
}
