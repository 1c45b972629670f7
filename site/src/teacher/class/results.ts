/** Python's rows for the open classes, and which class and student are in view. Grading asks for none of it again. */
import { computed, signal, useSignalEffect } from "@preact/signals";
import type { ClassResults, Classroom, StudentRow } from "../../generated/labs";
import { python, Stopped } from "../../platform/python/client";
import { useCall } from "../../platform/python/hooks";
import { queriesOfTab } from "../../platform/state/tab";
import { isEmpty, isLoaded, received } from "./book";
import { gradeOf } from "./grades";
import { assignment, room, rubric } from "./room";
import { waiting } from "./taking";

// Long enough for the click that changed the room to be drawn before megabytes are sent.
const REST_MS = 60;

const answer = signal<{ room?: Classroom; data?: ClassResults; error?: unknown }>({});

export const results = computed(() => (isEmpty.value ? undefined : answer.value.data));
export const failure = computed(() => answer.value.error);
export const isCurrent = computed(() => isLoaded.value && waiting.value === 0 && answer.value.room === room.value);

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

const places = queriesOfTab("class");
/** The class in view, and one of the keys of the student who is being graded. */
export const place = computed((): { group?: string; student?: string } => places.value.class ?? {});
export const goTo = (change: typeof place.value) => (places.value = { class: { ...place.value, ...change } });

/** In place of a class's name. */
export const ALL = "*";
export const group = computed(() => {
  const groups = results.value?.classes.map((one) => one.group) ?? [];
  return [...groups, ...(groups.length > 1 ? [ALL] : [])].find((one) => one === place.value.group) ?? groups[0];
});
export const rows = computed(
  () => results.value?.students.filter((row) => [ALL, row.group].includes(group.value)) ?? [],
);

export const useTotals = (some: StudentRow[]) =>
  useCall("classroom.totals", { rubric: rubric.value, levels: some.map((row) => gradeOf(row).levels) });

/** The student's hand-ins that count, as one, with the writing of `report`. */
export function useWork(row: StudentRow, report: string) {
  const submissions = row.handed_in.flatMap(({ id, counts }) => (counts && received.value[id]?.submission) || []);
  const { lessons } = assignment.value;
  return useCall("classroom.work", submissions.length > 0 ? { submissions, report, lessons } : null);
}
