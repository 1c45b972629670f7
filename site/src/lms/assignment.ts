/** Which lessons count. A teacher's link names them before the `#`, and a file or a package in its manifest. */
import { computed, signal } from "@preact/signals";
import { lessons } from "../lessons";
import { COURSE } from "../progress/record";
import { manifest } from "../python/parts";

/** Before the `#`, so that it stays whatever the student opens: `?lessons=lstm,gru#/lstm`. */
export const ASSIGNED = "lessons";

const everything = lessons.map(({ route }) => route);
const named = signal(manifest.lessons ?? new URLSearchParams(location.search).get(ASSIGNED)?.split(",") ?? []);

/** The routes of the lessons that count, in the course's order. The whole course, unless some are named. */
export const assigned = computed(() => {
  const known = everything.filter((route) => named.value.includes(route));
  return known.length > 0 ? known : COURSE;
});
export const isAssignment = computed(() => String(assigned.value) !== String(COURSE));

export function assign(routes: string[]): void {
  named.value = routes;
}
