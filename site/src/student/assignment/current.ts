/** The student's assignment: the one that their file, package or link carries, or else the one in their notebook. */
import { computed, effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import type { Assignment } from "../../generated/labs";
import questions from "../../generated/questions.json";
import { fromBase64 } from "../../platform/base64";
import { manifest } from "../../platform/python/parts";
import { address, replaceAddress } from "../../platform/state/address";
import { stored, storedEntries } from "../../platform/state/storage";
import { inLms, owner } from "../../platform/state/visit";
import { COURSE } from "../progress/record";
import { BLANK, isAssignmentData, isBare, isBlank } from "./format";

/** Before the `#`, so that it stays whatever the student opens: `?lessons=lstm,gru&assignment=ID.PACKED#/lstm`. */
const search = new URLSearchParams(location.search);
const [linkedId, packed] = (search.get("assignment") ?? "").split(".");

/** Those that this release has, in the course's order. */
export const inCourseOrder = (routes: string[]): string[] =>
  Object.keys(questions).filter((route) => routes.includes(route));

const carried = signal<Assignment>({
  ...BLANK,
  id: linkedId.slice(0, 40),
  lessons: inCourseOrder(manifest.lessons ?? search.get("lessons")?.split(",") ?? []),
});
const kept = stored("assignment", BLANK, {
  keep: "work",
  check: isAssignmentData,
  upgrades: [(old) => ({ ...BLANK, ...(old as object) })],
});

/** The answers to the teacher's own questions, by their ids. */
export const answers = stored<Record<string, string>>(
  "assignment-notes",
  {},
  { check: v.record(v.string(), v.string()) },
);

export const isCarried = computed(() => !isBlank(carried.value));
export const assignment = computed((): Assignment | null => {
  // What an LMS is told must not depend on a file that the student opened.
  if (!isCarried.value) return inLms.value || isBlank(kept.value) ? null : kept.value;
  // A slide's link only names its assignment.
  return isBare(carried.value) && carried.value.id && carried.value.id === kept.value.id ? kept.value : carried.value;
});

/** The routes of the lessons that count. The whole course, unless some are named. */
export const assigned = computed(() => {
  const known = inCourseOrder(assignment.value?.lessons ?? []);
  return known.length > 0 ? known : COURSE;
});
export const isAssignment = computed(() => String(assigned.value) !== String(COURSE));

export function assign(lessons: string[]): void {
  carried.value = { ...carried.value, lessons };
}

/** Returns an undo function. The written answers stay in the notebook. */
export function leaveAssignment(): () => void {
  const before = kept.value;
  kept.value = BLANK;
  return () => (kept.value = before);
}

async function unpack(text: string): Promise<unknown> {
  const bytes = fromBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** Reads what the page was opened with, and from then on notes it in any notebook that holds work. */
export async function receiveAssignment(): Promise<void> {
  const given = manifest.assignment?.set ?? (packed && (await unpack(packed).catch(() => null)));
  if (v.is(isAssignmentData, given)) carried.value = given;
  if (!isBare(carried.value) && !location.hash) replaceAddress({ ...address.value, route: "assignment" });

  const ownerWithWork = computed(() => isCarried.value && storedEntries(owner.value).size > 0 && owner.value);
  const note = () => {
    if (ownerWithWork.value !== false && assignment.value) kept.value = assignment.value;
  };
  effect(() => void (ownerWithWork.value !== false && untracked(note)));
  // Another tab may carry another assignment. A hand-in names that of the tab in which it is saved.
  addEventListener("click", note, true);
}
