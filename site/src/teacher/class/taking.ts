/** Adds what the teacher drops or pastes to the open classes. What is already there wins, and nothing is dropped. */
import { batch, signal } from "@preact/signals";
import type { Assignment, Gradebook, Intake } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { python, Refused } from "../../platform/python/client";
import { wordCode, wordError } from "../../platform/python/wording";
import { same } from "../../platform/state/storage";
import { isBlank } from "../../student/assignment/format";
import { bytesOf } from "../../student/notebook/file";
import { needOwner } from "../../student/notebook/OwnerStep";
import { draft, replace } from "../assignment/draft";
import { undoably } from "../undo";
import { atRest, counted, gradedBy, grades, isEmpty, placed, received, rolls } from "./book";
import { joinGrades } from "./grades";
import { assignment } from "./room";
import { t } from "./strings";

export const rejected = signal<{ source: string; file: string; why(): string }[]>([]);
/** How many files are still to be read. */
export const waiting = signal(0);
addEventListener("beforeunload", (event) => waiting.value > 0 && event.preventDefault());

/** Where a saved class that was added differs from the open one, as after grading on at home. */
export const otherAssignment = signal<Assignment | null>(null);
export const otherGrading = signal<Pick<Gradebook, "grades" | "placed" | "counted"> | null>(null);

export function takeOtherGrading(): void {
  const theirs = otherGrading.value;
  otherGrading.value = null;
  undoably(t.gradesReplaced(), [grades, placed, counted], () => {
    grades.value = { ...grades.value, ...theirs?.grades };
    placed.value = { ...placed.value, ...theirs?.placed };
    counted.value = { ...counted.value, ...theirs?.counted };
  });
}

const differs = <T>(here: Record<string, T>, theirs: Record<string, T>): boolean =>
  Object.keys(theirs).some((key) => !same(here[key], theirs[key]));

function add({ book: more, data, rejected: refused }: Intake, file: string, adopts: boolean): void {
  const all = { ...Object.fromEntries(more.received.map((one) => [one.submission.id, one])), ...received.value };
  const limit = limits.classroom.submissions.max;
  if (Object.keys(all).length > limit) throw new Refused({ code: "classroom.too_many", values: { limit } });
  const newRolls = more.rolls.filter(({ pupils }) => !rolls.value.some((known) => same(known.pupils, pupils)));
  const joined = Object.entries(more.grades).map(([key, one]) => [key, joinGrades([grades.value[key] ?? one, one])]);
  if (isEmpty.value) gradedBy.value = draft.value;
  received.value = all;
  rolls.value = [...rolls.value, ...newRolls];
  const listed = refused.map(({ source, why }) => ({ source, file, why: () => wordCode(why.code, why.values) }));
  rejected.value = [...rejected.value, ...listed];

  grades.value = { ...grades.value, ...Object.fromEntries(joined) };
  placed.value = { ...more.placed, ...placed.value };
  counted.value = { ...more.counted, ...counted.value };
  if (differs(grades.value, more.grades) || differs(placed.value, more.placed) || differs(counted.value, more.counted))
    otherGrading.value = more;
  if (!more.assignment) return;
  const isClass = more.received.length + more.rolls.length > 0;
  if (adopts || !isClass || isBlank(gradedBy.value)) replace(more.assignment, { file: data, forClass: true });
  else if (!same(more.assignment, assignment.value)) otherAssignment.value = more.assignment;
}

/** One at a time, since a file with its data may be 100 MB. Says whether all of it was read. */
async function take(readers: [source: string, read: () => Promise<Intake>][]): Promise<boolean> {
  const refuse = (source: string, why: () => string) =>
    (rejected.value = [...rejected.value, { source, file: source, why }]);
  rejected.value = rejected.value.filter(({ file }) => !readers.some(([source]) => source === file));
  const before = rejected.value.length;
  waiting.value += readers.length;
  const isOwned = await needOwner();
  await atRest();
  // The first saved class that comes to an empty page brings its assignment.
  let adopts = Object.keys(received.value).length === 0;
  for (const [source, read] of readers) {
    try {
      if (isOwned) {
        const intake = await read();
        batch(() => add(intake, source, adopts));
        adopts &&= !intake.book.assignment;
      } else refuse(source, t.needsName);
    } catch (error) {
      refuse(source, () => wordError(error));
    }
    if (waiting.value === 1) await atRest();
    waiting.value--;
  }
  return rejected.value.length === before;
}

export function takeFiles(files?: FileList | null): void {
  const read = async (file: File) => python.call("classroom.read", { content: await bytesOf(file), source: file.name });
  take([...(files ?? [])].map((file) => [file.name, () => read(file)]));
}

export function takePaste(text: string, isRoll: boolean): Promise<boolean> {
  const name = () => {
    let number = 1;
    while (rolls.value.some(({ source }) => source === t.rollName({ number }))) number++;
    return isRoll ? t.rollName({ number }) : t.pasted();
  };
  return take([[name(), () => python.call("classroom.paste", { text, source: name(), is_roll: isRoll })]]);
}
