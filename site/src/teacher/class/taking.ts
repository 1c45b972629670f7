/** Adds what the teacher drops or pastes to the open classes. What is already there wins, and nothing is dropped. */
import { batch, signal } from "@preact/signals";
import type { Assignment, Gradebook, Intake, Marking, Rejected } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { python, Refused } from "../../platform/python/client";
import { wordError } from "../../platform/python/wording";
import { same } from "../../platform/state/storage";
import { isBlank } from "../../student/assignment/format";
import { bytesOf } from "../../student/notebook/file";
import { needOwner } from "../../student/notebook/OwnerStep";
import { draft, replace } from "../assignment/draft";
import { undoably } from "../undo";
import {
  asGraded,
  aside,
  atRest,
  counted,
  gradeBy,
  gradedBy,
  grades,
  isEmpty,
  isSameAssignment,
  placed,
  received,
  rejected,
  rolls,
  setAside,
  takeAside,
} from "./book";
import { joinAll } from "./grades";
import { assignment, setCounted } from "./room";
import { t } from "./strings";

/** Why the last files were not even tried, or not to the end. Giving them again may help, so it is not kept. */
export const untaken = signal<(() => string) | null>(null);
/** How many files are still to be read. */
export const waiting = signal(0);
addEventListener("beforeunload", (event) => waiting.value > 0 && event.preventDefault());

/** Where a saved class that was added differs from the open one, as after grading on at home. */
export const otherAssignment = signal<Assignment | null>(null);
export const otherGrading = signal<(Gradebook & Marking) | null>(null);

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

const joinMarkings = (first: Omit<Marking, "assignment"> | undefined, second: Marking): Marking => ({
  ...second,
  grades: joinAll(first?.grades ?? {}, second.grades),
  counted: { ...second.counted, ...first?.counted },
});

function addMarking(theirs: Marking): void {
  const ours = { grades: grades.value, counted: counted.value };
  if (isSameAssignment(theirs.assignment, gradedBy.value))
    ({ grades: grades.value, counted: counted.value } = joinMarkings(ours, theirs));
  else setAside(joinMarkings(takeAside(theirs.assignment), theirs));
}

/** The one way in which grades come to another assignment. */
export function moveHere(theirs: Marking): void {
  undoably(t.moved(), [grades, counted, aside], () => {
    aside.value = aside.value.filter((one) => one !== theirs);
    addMarking({ ...theirs, assignment: gradedBy.value });
    setCounted(
      Object.values(theirs.grades).flatMap(({ report }) => report || []),
      true,
    );
  });
}

/** What could not be read stays listed until something of its name can. */
function list(refused: Rejected[], read: string[] = []): void {
  const isMended = ({ source }: Rejected) => read.some((name) => ` ${source}`.endsWith(` ${name}`));
  const earlier = rejected.value.filter((one) => !isMended(one) && !refused.some((again) => same(again, one)));
  rejected.value = [...earlier, ...refused];
}

function add({ book: more, data }: Intake, adopts: boolean): void {
  const all = { ...Object.fromEntries(more.received.map((one) => [one.submission.id, one])), ...received.value };
  const limit = limits.classroom.submissions.max;
  if (Object.keys(all).length > limit) throw new Refused({ code: "classroom.too_many", values: { limit } });
  const newRolls = more.rolls.filter(({ pupils }) => !rolls.value.some((known) => same(known.pupils, pupils)));
  if (isEmpty.value) gradeBy(draft.value);
  received.value = all;
  rolls.value = [...rolls.value, ...newRolls];
  placed.value = { ...more.placed, ...placed.value };

  const theirs = more.assignment ?? gradedBy.value;
  const isClass = more.received.length + more.rolls.length > 0;
  const isUnset = isBlank(gradedBy.value) && Object.keys(grades.value).length === 0;
  if (more.assignment && (adopts || !isClass || isUnset)) replace(theirs, { file: data, forClass: true });
  for (const one of [{ assignment: theirs, grades: more.grades, counted: more.counted }, ...more.aside])
    addMarking(one);
  if (!isClass) return;
  const isOurs = isSameAssignment(theirs, gradedBy.value);
  const decidedOtherwise = differs(placed.value, more.placed) || differs(counted.value, more.counted);
  if (isOurs && (decidedOtherwise || differs(grades.value, more.grades)))
    otherGrading.value = { ...more, assignment: theirs };
  const isAside = !isOurs && Object.keys(more.grades).length > 0;
  if (!isAside && !same(asGraded(theirs), assignment.value)) otherAssignment.value = theirs;
}

/** One at a time, since a file with its data may be 100 MB. Says whether all of it was read. */
async function take(readers: [source: string, read: () => Promise<Intake>][]): Promise<boolean> {
  waiting.value += readers.length;
  let isWhole = await needOwner();
  untaken.value = isWhole ? null : t.needsName;
  if (!isWhole) {
    waiting.value -= readers.length;
    return false;
  }
  await atRest();
  // The first saved class that comes to an empty page brings its assignment.
  let adopts = Object.keys(received.value).length === 0;
  for (const [source, read] of readers) {
    try {
      const intake = await read();
      const sources = [...intake.book.received.map(({ submission }) => submission), ...intake.book.rolls];
      batch(() => {
        add(intake, adopts);
        list(intake.rejected, [...sources.map((one) => one.source), ...(sources.length > 0 ? [source] : [])]);
      });
      adopts &&= !intake.book.assignment;
      isWhole &&= intake.rejected.length === 0;
    } catch (error) {
      isWhole = false;
      if (!(error instanceof Refused)) untaken.value = () => wordError(error);
      list([{ source, why: error instanceof Refused ? error.refusal : { code: "classroom.try_again", values: {} } }]);
    }
    if (waiting.value === 1) await atRest();
    waiting.value--;
  }
  return isWhole;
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
