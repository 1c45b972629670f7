/** The assignment that the teacher has open. Each tab has its own, so that setting the next one changes no grading. */
import { computed, signal } from "@preact/signals";
import type { Assignment } from "../../generated/labs";
import { lessons } from "../../lessons";
import { stored } from "../../platform/state/storage";
import { download } from "../../platform/ui/download";
import { assignment, inCourseOrder, isCarried } from "../../student/assignment/current";
import { BLANK, isAssignmentData, isBare, isBlank } from "../../student/assignment/format";
import { COURSE } from "../../student/progress/record";
import { undoably } from "../undo";
import { t } from "./strings";

const LONGEST_KEPT = 400_000; // of base64; the pupils' notebooks share this storage

const keptDraft = stored("teacher-assignment", BLANK, { keep: "device", check: isAssignmentData });
const keptData = stored("teacher-data", "", { keep: "device" });

export const draft = signal(keptDraft.value);
/** The file that `draft.file` names, in base64, or blank if it is not at hand. */
export const data = signal(keptData.value);

const opened = computed(() => [draft.value, data.value] as const);
const first = opened.value;
opened.subscribe((now) => {
  if (now === first) return;
  keptDraft.value = now[0];
  keptData.value = now[1].length <= LONGEST_KEPT ? now[1] : "";
});

/** As it is graded: with nothing set, the whole course counts. */
export const counted = computed<Assignment>(() => ({
  ...draft.value,
  lessons: isBlank(draft.value) ? COURSE : inCourseOrder(draft.value.lessons),
}));

export const newName = (): string => Math.random().toString(36).slice(2, 10);

/** One that is only lessons goes by those. Any other gets an id, which stays through later changes. */
export function edit(change: Partial<Assignment>): void {
  const next = { ...draft.value, ...change };
  draft.value = { ...next, id: next.id || (isBare(next) ? "" : newName()) };
}

export function replace(next: Assignment, file = ""): void {
  const change = () => {
    if (file || next.id !== draft.value.id || next.file !== draft.value.file) data.value = file;
    draft.value = next;
  };
  if (JSON.stringify(next) === JSON.stringify(draft.value) || isBlank(draft.value)) change();
  else undoably(t.replaced(), [draft, data], change);
}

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
