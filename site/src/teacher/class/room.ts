/** The classes that the teacher has open. They live in this tab's memory, and reach no storage. */
import { batch, computed, signal } from "@preact/signals";
import type {
  Assignment,
  ClassResults,
  Classroom,
  Gradebook,
  Intake,
  Received,
  Roll,
  StudentRow,
} from "../../generated/labs";
import limits from "../../generated/limits.json";
import { labels } from "../../pages/labels";
import { fromBase64 } from "../../platform/base64";
import { python, Refused } from "../../platform/python/client";
import { wordCode, wordError } from "../../platform/python/wording";
import { language } from "../../platform/state/words";
import { download } from "../../platform/ui/download";
import { inCourseOrder } from "../../student/assignment/current";
import { deadlineOf, isBlank } from "../../student/assignment/format";
import { rubricOf } from "../../student/assignment/rubric";
import { bytesOf } from "../../student/notebook/file";
import { counted as assignment, draft, edit, fileNameOf, replace } from "../assignment/draft";
import { undoably } from "../undo";
import { gradeOf, grades, joinGrades } from "./grades";
import { t } from "./strings";

export const received = signal(new Map<string, Received>());
export const rolls = signal<Roll[]>([]);
export const placed = signal<Gradebook["placed"]>({});
export const counted = signal<Gradebook["counted"]>({});
export const rejected = signal<{ source: string; file: string; why(): string }[]>([]);
/** That of a saved class which was added to others, where it differs from theirs. */
export const savedWith = signal<Assignment | null>(null);
/** How many files are still to be read. */
export const waiting = signal(0);

export const room = computed<Classroom>(() => ({
  assignment: assignment.value,
  deadline: deadlineOf(assignment.value),
  submissions: [...received.value.values()].map(({ submission }) => submission),
  rolls: rolls.value,
  placed: placed.value,
  counted: counted.value,
}));

const book = computed<Gradebook>(() => ({
  assignment: assignment.value,
  received: [...received.value.values()],
  rolls: rolls.value,
  grades: grades.value,
  placed: placed.value,
  counted: counted.value,
}));
const saved = signal<Gradebook | null>(null);
export const isEmpty = computed(() => received.value.size + rolls.value.length === 0);
export const unsaved = computed(() => !isEmpty.value && book.value !== saved.value);

/** What is already here wins, and nothing is dropped. */
function add({ book: more, data, rejected: refused }: Intake, file: string, adopts: boolean): void {
  const all = new Map([...more.received.map((one) => [one.submission.id, one] as const), ...received.value]);
  const limit = limits.classroom.submissions.max;
  if (all.size > limit) throw new Refused({ code: "classroom.too_many", values: { limit } });
  const [known, wasEmpty] = [rolls.value.map(({ pupils }) => JSON.stringify(pupils)), isEmpty.value];
  const theirs = Object.entries(more.grades).map(([key, one]) => [key, joinGrades([grades.value[key] ?? one, one])]);
  batch(() => {
    received.value = all;
    rolls.value = [...rolls.value, ...more.rolls.filter(({ pupils }) => !known.includes(JSON.stringify(pupils)))];
    grades.value = { ...grades.value, ...Object.fromEntries(theirs) };
    placed.value = { ...more.placed, ...placed.value };
    counted.value = { ...more.counted, ...counted.value };
    const listed = refused.map(({ source, why }) => ({ source, file, why: () => wordCode(why.code, why.values) }));
    rejected.value = [...rejected.value, ...listed];
  });
  if (!more.assignment) return;
  const isClass = more.received.length + more.rolls.length > 0;
  if (adopts || !isClass || isBlank(draft.value)) replace(more.assignment, data);
  else if (JSON.stringify(more.assignment) !== JSON.stringify(assignment.value)) savedWith.value = more.assignment;
  if (wasEmpty) saved.value = book.value;
}

/** One at a time, since a file with its data may be 100 MB. Says whether all of it was read. */
async function take(readers: [source: string, read: () => Promise<Intake>][]): Promise<boolean> {
  rejected.value = rejected.value.filter(({ file }) => !readers.some(([source]) => source === file));
  const before = rejected.value.length;
  // The first saved class that comes to an empty page brings its assignment.
  let adopts = received.value.size === 0;
  waiting.value += readers.length;
  for (const [source, read] of readers) {
    try {
      const intake = await read();
      add(intake, source, adopts);
      adopts &&= !intake.book.assignment;
    } catch (error) {
      rejected.value = [...rejected.value, { source, file: source, why: () => wordError(error) }];
    }
    waiting.value--;
  }
  return rejected.value.length === before;
}

export function takeFiles(files?: FileList | null): void {
  const read = async (file: File) => python.call("classroom.read", { content: await bytesOf(file), source: file.name });
  take([...(files ?? [])].map((file) => [file.name, () => read(file)]));
}

export function takePaste(text: string, isRoll: boolean): Promise<boolean> {
  let number = 1;
  while (rolls.value.some(({ source }) => source === t.rollName({ number }))) number++;
  const source = isRoll ? t.rollName({ number }) : t.pasted();
  return take([[source, () => python.call("classroom.paste", { text, source, is_roll: isRoll })]]);
}

export function setCounted(ids: string[], counts: boolean): void {
  counted.value = { ...counted.value, ...Object.fromEntries(ids.map((id) => [id, counts])) };
}

/** Hand-ins that name their assignment only by its lessons go on counting when those change. */
export function chooseLessons(lessons: string[]): void {
  const ours = room.value.submissions.filter(
    ({ id, work: { assignment: theirs } }) =>
      theirs?.id === "" &&
      !(id in counted.value) &&
      String(inCourseOrder(theirs.lessons)) === String(assignment.value.lessons),
  );
  batch(() => {
    setCounted(
      ours.map(({ id }) => id),
      true,
    );
    edit({ lessons });
  });
}

export const nameOf = ({ number, name }: Pick<StudentRow, "number" | "name">): string => `${number} ${name}`.trim();

const placing = (ids: string[], key: string) => Object.fromEntries(ids.map((id) => [id, key]));

export function join(from: StudentRow, to: StudentRow): void {
  const ids = from.handed_in.map(({ id }) => id);
  undoably(t.joined({ from: nameOf(from), to: nameOf(to) }), [placed], () => {
    placed.value = { ...placed.value, ...placing(ids, to.keys[to.keys.length - 1]) };
  });
}

/** Hand-ins that were joined to this one stay where they are. */
export function split(row: StudentRow, id: string): void {
  const rest = row.keys.filter((key) => key !== id);
  const followers = rest.filter((key) => placed.value[key] === id);
  placed.value = { ...placed.value, ...placing(followers, rest[rest.length - 1]), [id]: id };
}

export function clearRoom(): void {
  undoably(t.cleared(), [received, rolls, grades, placed, counted], () => {
    [received.value, rolls.value, rejected.value, savedWith.value] = [new Map(), [], [], null];
    [grades.value, placed.value, counted.value] = [{}, {}, {}];
  });
}

const fileName = () => `${fileNameOf(draft.value)}_${t.fileName()}`;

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
  download(
    `${fileName()}.xlsx`,
    fromBase64(workbook),
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  );
}

export function saveClass(): void {
  download(
    `${fileName()}.json`,
    JSON.stringify({ format: "gatelab-class", version: 2, ...book.value }),
    "application/json",
  );
  saved.value = book.value;
}

addEventListener("beforeunload", (event) => unsaved.value && event.preventDefault());
