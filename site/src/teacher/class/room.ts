/** The open classes as Python is asked about them, the teacher's decisions about hand-ins, and the files to save. */
import { batch, computed, signal } from "@preact/signals";
import type { ClassResults, Classroom, Gradebook, StudentRow } from "../../generated/labs";
import { labels } from "../../pages/labels";
import { fromBase64 } from "../../platform/base64";
import { python } from "../../platform/python/client";
import { storageLasts } from "../../platform/state/storage";
import { language } from "../../platform/state/words";
import { download } from "../../platform/ui/download";
import { inCourseOrder } from "../../student/assignment/current";
import { deadlineOf } from "../../student/assignment/format";
import { rubricOf } from "../../student/assignment/rubric";
import { edit, fileNameOf, gradesClass } from "../assignment/draft";
import { undoably } from "../undo";
import { asGraded, aside, counted, each, gradedBy, grades, isEmpty, placed, received, rejected, rolls } from "./book";
import { gradeOf } from "./grades";
import { t } from "./strings";

export const assignment = computed(() => asGraded(gradedBy.value));
export const rubric = computed(() => rubricOf(gradedBy.value));

const shared = () => ({
  assignment: assignment.value,
  rolls: rolls.value,
  placed: placed.value,
  counted: counted.value,
});
export const room = computed<Classroom>(() => ({
  ...shared(),
  deadline: deadlineOf(assignment.value),
  submissions: Object.values(received.value).map(({ submission }) => submission),
}));
const book = computed<Gradebook>(() => ({
  ...shared(),
  received: Object.values(received.value),
  grades: grades.value,
  aside: aside.value,
}));

const inFile = signal<Gradebook | null>(null);
/** Neither the browser nor a file has all of it. */
export const unsaved = computed(() => !storageLasts.value && !isEmpty.value && book.value !== inFile.value);
addEventListener("beforeunload", (event) => unsaved.value && event.preventDefault());

export function setCounted(ids: string[], counts: boolean): void {
  counted.value = { ...counted.value, ...each(ids, counts) };
}

/** Hand-ins that name their assignment only by its lessons go on counting when those change. */
export function chooseLessons(lessons: string[]): void {
  const ours = room.value.submissions.flatMap(({ id, work: { assignment: theirs } }) =>
    theirs?.id === "" && String(inCourseOrder(theirs.lessons)) === String(assignment.value.lessons) ? id : [],
  );
  batch(() => {
    if (gradesClass.value) counted.value = { ...each(ours, true), ...counted.value };
    edit({ lessons });
  });
}

export const nameOf = ({ number, name }: Pick<StudentRow, "number" | "name">): string => `${number} ${name}`.trim();

export function join(from: StudentRow, to: StudentRow): void {
  const ids = from.handed_in.map(({ id }) => id);
  undoably(t.joined({ from: nameOf(from), to: nameOf(to) }), [placed], () => {
    placed.value = { ...placed.value, ...each(ids, to.keys[to.keys.length - 1]) };
  });
}

/** Hand-ins that were joined to this one stay where they are. */
export function split(row: StudentRow, id: string): void {
  const rest = row.keys.filter((key) => key !== id);
  const followers = rest.filter((key) => placed.value[key] === id);
  placed.value = { ...placed.value, ...each(followers, rest[rest.length - 1]), [id]: id };
}

export function clearRoom(): void {
  undoably(t.cleared(), [grades, rolls, placed, counted, received, aside, rejected], () => {
    for (const kept of [rolls, aside, rejected]) kept.value = [];
    for (const kept of [received, grades, placed, counted]) kept.value = {};
  });
}

const fileName = () => `${fileNameOf(gradedBy.value)}_${t.fileName()}`;

export async function saveWorkbook(known?: ClassResults): Promise<void> {
  const current = room.value;
  const { students } = known ?? (await python.call("classroom.results", { room: current }));
  const workbook = await python.call("classroom.export", {
    room: current,
    rubric: rubricOf(current.assignment),
    grades: Object.fromEntries(students.map((row) => [row.keys[0], gradeOf(row)])),
    language: language.value,
    labels: labels.value,
  });
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  download(`${fileName()}.xlsx`, fromBase64(workbook), type);
}

export function saveClass(): void {
  const file = { format: "gatelab-class", version: 2, ...book.value, rejected: rejected.value };
  download(`${fileName()}.json`, JSON.stringify(file), "application/json");
  inFile.value = book.value;
}
