/** The assignment that the teacher has open. It is no secret, so it stays with the browser, for the slides to name. */
import { batch, computed } from "@preact/signals";
import type { Assignment } from "../../generated/labs";
import { lessons } from "../../lessons";
import { type Stored, same, stored } from "../../platform/state/storage";
import { download } from "../../platform/ui/download";
import { assignment, isCarried } from "../../student/assignment/current";
import { BLANK, isAssignmentData, isBare, isBlank } from "../../student/assignment/format";
import { aside, counted, gradeBy, gradedBy, grades, isEmpty } from "../class/book";
import { undoably } from "../undo";
import { t } from "./strings";

const LONGEST_KEPT = 400_000; // of base64; the pupils' notebooks share this storage

export const newName = (): string => Math.random().toString(36).slice(2, 10);

const kept = stored("teacher-assignment", BLANK, { keep: "device", check: isAssignmentData });
/** Whether a class is open that is graded by this very assignment, and so follows its changes. */
export const gradesClass = computed(() => !isEmpty.value && same(gradedBy.value, kept.value));

export const draft: Stored<Assignment> = {
  get value() {
    return kept.value;
  },
  set value(next) {
    batch(() => {
      if (gradesClass.value) gradedBy.value = next;
      kept.value = next;
    });
  },
};

const keptData = stored("teacher-data", "", { keep: "device" });
/** Files too large for storage, by the `#name` that is stored in their place. */
const inThisTab = new Map<string, string>();

/** The file that `draft.file` names, in base64, or blank if it is not at hand. */
export const data: Stored<string> = {
  get value() {
    return keptData.value.startsWith("#") ? (inThisTab.get(keptData.value) ?? "") : keptData.value;
  },
  set value(file) {
    const name = file.length > LONGEST_KEPT && `#${newName()}`;
    if (name) inThisTab.set(name, file);
    keptData.value = name || file;
  },
};

/** One that is only lessons goes by those. Any other gets an id, which stays through later changes. */
export function edit(change: Partial<Assignment>): void {
  const next = { ...draft.value, ...change };
  draft.value = { ...next, id: next.id || (isBare(next) ? "" : newName()) };
}

/** Opens another assignment. The open class goes on being graded by its own, unless this is `forClass`. */
export function replace(next: Assignment, { file = "", forClass = false } = {}): void {
  const regrades = forClass && !isEmpty.value;
  const change = () => {
    if (file || next.id !== kept.value.id || next.file !== kept.value.file) data.value = file;
    kept.value = next;
    if (regrades) gradeBy(next);
  };
  if ((regrades ? [kept, gradedBy] : [kept]).every(({ value }) => isBlank(value) || same(value, next))) batch(change);
  else undoably(t.replaced(), [kept, data, ...(regrades ? [gradedBy, grades, counted, aside] : [])], change);
}

/** With no id, it would become the open class's assignment again as soon as it had the same lessons. */
export const startAnother = (): void => replace({ ...BLANK, id: isEmpty.value || gradedBy.value.id ? "" : newName() });

export const numbersOf = (routes: string[]): string[] =>
  lessons.filter(({ route }) => routes.includes(route)).map(({ number }) => String(number));

export const titleOf = ({ title, lessons }: Assignment): string =>
  title.trim() || (lessons.length > 0 ? t.untitled({ lessons: numbersOf(lessons).join(", ") }) : t.unnamed());

export const fileNameOf = ({ title, lessons }: Assignment): string =>
  title.replace(/[^\p{L}\p{N} -]/gu, "").trim() || ["gatelab", ...numbersOf(lessons)].join("-");

export function saveDraft(): void {
  const file = { format: "gatelab-assignment", version: 1, assignment: draft.value, data: data.value };
  download(`${fileNameOf(draft.value)}.json`, JSON.stringify(file), "application/json");
}

/** What stands before a link's `#`. */
export function searchOf(lessons: string[], named: string): string {
  const pairs = [lessons.length > 0 && `lessons=${lessons}`, named && `assignment=${encodeURIComponent(named)}`];
  return pairs.some(Boolean) ? `?${pairs.filter(Boolean).join("&")}` : "";
}

/** A link's `#/…` with the assignment that this page carries, or else the teacher's, named briefly enough for a QR code. */
export function withAssignment(fragment: string): string {
  const current = (isCarried.value && assignment.value) || draft.value;
  return searchOf(current.lessons, isBare(current) && !isCarried.value ? "" : current.id) + fragment;
}
