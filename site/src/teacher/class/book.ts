/** The teacher's classes, kept in their notebook: a reload and other tabs find them, and the next pupil does not. */
import { batch, computed, effect } from "@preact/signals";
import type { Assignment, Grade, Gradebook, Marking, Received, Rejected, Roll } from "../../generated/labs";
import { shelf } from "../../platform/state/shelf";
import { type Stored, same } from "../../platform/state/storage";
import { inCourseOrder } from "../../student/assignment/current";
import { BLANK, isBlank } from "../../student/assignment/format";
import { COURSE } from "../../student/progress/record";

// No notebook file holds a kind that begins with `class-`.
const shelves = {
  received: shelf<Received>("class-received", 1),
  grades: shelf<Grade>("class-grade", 1),
  parts: shelf<unknown>("class-part", 1),
};
let lastWrite = Promise.resolve();

/** Each key is an item of its own, so a click writes one grade, and two tabs cannot undo each other's. */
function record<T>(kept: ReturnType<typeof shelf<T>>): Stored<Record<string, T>> {
  const all = computed(() => Object.fromEntries(kept.items));
  return {
    get value() {
      return all.value;
    },
    set value(next) {
      const now = all.peek();
      batch(() => {
        for (const key in next) if (next[key] !== now[key]) lastWrite = kept.put(key, next[key]);
        for (const key in now) if (!(key in next)) kept.remove(key);
      });
    },
  };
}

const parts = record(shelves.parts);

function part<T>(name: string, fallback: T): Stored<T> {
  const current = computed(() => (parts.value[name] ?? fallback) as T);
  return {
    get value() {
      return current.value;
    },
    set value(next) {
      if (!same(next, current.peek())) parts.value = { ...parts.value, [name]: next };
    },
  };
}

/** By the hand-in's id. */
export const received = record(shelves.received);
export const grades = record(shelves.grades);
export const rolls = part<Roll[]>("rolls", []);
export const placed = part<Gradebook["placed"]>("placed", {});
export const counted = part<Gradebook["counted"]>("counted", {});
/** The class's own copy, so that setting the next assignment changes no grading. */
export const gradedBy = part<Assignment>("assignment", BLANK);
export const aside = part<Marking[]>("aside", []);
export const rejected = part<Rejected[]>("rejected", []);

/** With nothing set, the whole course counts. */
export const asGraded = (one: Assignment): Assignment => ({
  ...one,
  lessons: isBlank(one) ? COURSE : inCourseOrder(one.lessons),
});
export const isSameAssignment = (first: Assignment, second: Assignment): boolean =>
  first.id === second.id && (first.id !== "" || same(asGraded(first).lessons, asGraded(second).lessons));

export const each = <T>(ids: string[], value: T) => Object.fromEntries(ids.map((id) => [id, value]));

export const asideFor = (assignment: Assignment): Marking | undefined =>
  aside.value.find((one) => isSameAssignment(one.assignment, assignment));

export function takeAside(assignment: Assignment): Marking | undefined {
  const found = asideFor(assignment);
  aside.value = aside.value.filter((one) => one !== found);
  return found;
}

export function setAside(marking: Marking): void {
  if (Object.keys(marking.grades).length > 0) aside.value = [...aside.value, marking];
}

/** Grades stay with the assignment that they were given for, and so does a graded hand-in that names none. */
export function gradeBy(next: Assignment): void {
  const ours = { assignment: asGraded(gradedBy.value), grades: grades.value, counted: counted.value };
  if (!isSameAssignment(next, ours.assignment)) {
    const theirs = takeAside(next);
    const unnamed = Object.keys(ours.grades).filter((id) => received.value[id]?.submission.work.assignment === null);
    setAside(ours);
    grades.value = theirs?.grades ?? {};
    counted.value = theirs?.counted ?? each(isBlank(gradedBy.value) ? [] : unnamed, false);
  }
  gradedBy.value = next;
}

export const isEmpty = computed(() => Object.keys(received.value).length + rolls.value.length === 0);
export const isLoaded = computed(() => Object.values(shelves).every(({ loaded }) => loaded));

/** Waits until the browser has handed back what it kept, and has answered all that was written since. */
export async function atRest(): Promise<void> {
  let stop = () => {};
  await new Promise((done) => (stop = effect(() => void (isLoaded.value && done(lastWrite)))));
  stop();
}
