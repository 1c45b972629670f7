/** Which lessons count. A teacher's link names them before the `#`, and a file or a package in its manifest. */
import { computed, signal } from "@preact/signals";
import questions from "../../generated/questions.json";
import { manifest } from "../../platform/python/parts";
import { COURSE } from "../progress/record";

/** Before the `#`, so that it stays whatever the student opens: `?lessons=lstm,gru#/lstm`. */
export const ASSIGNED = "lessons";

const named = signal(manifest.lessons ?? new URLSearchParams(location.search).get(ASSIGNED)?.split(",") ?? []);

/** The routes of the lessons that count, in the course's order. The whole course, unless some are named. */
export const assigned = computed(() => {
  const known = Object.keys(questions).filter((route) => named.value.includes(route));
  return known.length > 0 ? known : COURSE;
});
export const isAssignment = computed(() => String(assigned.value) !== String(COURSE));

export function assign(routes: string[]): void {
  named.value = routes;
}
