/** Python's rows for the open classes, and which class and student are in view. Grading asks for none of it again. */
import { computed, signal, useSignalEffect } from "@preact/signals";
import type { ClassResults, Classroom, StudentRow } from "../../generated/labs";
import { python, Stopped } from "../../platform/python/client";
import { useCall } from "../../platform/python/hooks";
import { rubricOf } from "../../student/assignment/rubric";
import { draft } from "../assignment/draft";
import { gradeOf } from "./grades";
import { isEmpty, received, room, waiting } from "./room";

// Long enough for the click that changed the room to be drawn before megabytes are sent.
const REST_MS = 60;

const answer = signal<{ room?: Classroom; data?: ClassResults; error?: unknown }>({});

export const results = computed(() => (isEmpty.value ? undefined : answer.value.data));
export const failure = computed(() => answer.value.error);
export const isCurrent = computed(() => waiting.value === 0 && answer.value.room === room.value);

/** While the room is still empty, this loads the class's Python ahead of the first file. */
export function useResults(): void {
  useSignalEffect(() => {
    const [asked, _restarts] = [room.value, python.generation.value];
    if (waiting.value > 0 || (asked === answer.peek().room && answer.peek().data)) return;
    const timer = setTimeout(async () => {
      const outcome = await python.call("classroom.results", { room: asked }).then(
        (data) => ({ data }),
        (error) => (error instanceof Stopped ? null : { error }),
      );
      if (outcome && asked === room.peek()) answer.value = { room: asked, ...outcome };
    }, REST_MS);
    return () => clearTimeout(timer);
  });
}

/** Null is all classes. */
export const chosenGroup = signal<string | null | undefined>(undefined);
export const group = computed(() => {
  const groups = results.value?.classes.map((one) => one.group) ?? [];
  const chosen = chosenGroup.value;
  return chosen !== undefined && (chosen === null ? groups.length > 1 : groups.includes(chosen))
    ? chosen
    : (groups[0] ?? null);
});
export const rows = computed(
  () => results.value?.students.filter((row) => [null, row.group].includes(group.value)) ?? [],
);

/** One of the keys of the student who is being graded. */
export const openedKey = signal("");

export const useTotals = (some: StudentRow[]) =>
  useCall("classroom.totals", { rubric: rubricOf(draft.value), levels: some.map((row) => gradeOf(row).levels) });

/** The student's hand-ins that count, as one, with the writing of `report`. */
export function useWork(row: StudentRow, report: string) {
  const submissions = row.handed_in.flatMap(({ id, counts }) => (counts && received.value.get(id)?.submission) || []);
  const lessons = results.value?.lessons ?? [];
  return useCall("classroom.work", submissions.length > 0 ? { submissions, report, lessons } : null);
}
