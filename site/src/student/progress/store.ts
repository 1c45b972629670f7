/** The open notebook's marks. Only Python reads or changes them; the page keeps them, and their totals. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import type { LessonTotal, MarkTotals, StoredProgress } from "../../generated/labs";
import { python } from "../../platform/python/client";
import { stored } from "../../platform/state/storage";
import { attempt, owner } from "../../platform/state/visit";
import { assigned } from "../assignment/current";

const progress = stored<unknown>("progress", "", { keep: "work", check: v.unknown() });
const answers = stored<unknown>("answers", null, { keep: "work", check: v.unknown() });

export const kept = computed((): StoredProgress => ({ progress: progress.value, answers: answers.value }));

/** Draws the questions until an answer stores it. An LMS's attempt begins with its seed. */
export const firstSeed = computed(() =>
  attempt.value
    ? Number.parseInt(attempt.value, 10)
    : [...owner.value].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 1e9, 1),
);

/** Keeps what Python makes of the marks. Null if they changed meanwhile, as when another tab answered. */
export async function changeMarks<Reply extends { kept: StoredProgress | null }>(
  ask: (given: { kept: StoredProgress; seed: number }) => Promise<Reply>,
): Promise<Reply | null> {
  const given = () => ({ kept: kept.peek(), seed: firstSeed.peek() });
  const before = JSON.stringify(given());
  const reply = await ask(given());
  if (JSON.stringify(given()) !== before) return null;
  batch(() => {
    if (reply.kept) [progress.value, answers.value] = [reply.kept.progress, reply.kept.answers];
  });
  return reply;
}

const NO_LESSON: LessonTotal = { score: 0, finished: 0, questions: 0, complete: false };
const NO_TOTALS: MarkTotals = { score: 0, lessons_complete: 0, last: "", lessons: {} };
const isLesson = v.object({ score: v.number(), finished: v.number(), questions: v.number(), complete: v.boolean() });
type Sums = MarkTotals & { over: string };

/** For the next visit, before Python is up. Each tab sums for itself, since tabs can have different assignments. */
const remembered = stored<Sums | null>("totals", null, {
  keep: "work",
  check: v.object({
    score: v.number(),
    lessons_complete: v.number(),
    last: v.string(),
    lessons: v.record(v.string(), isLesson),
    over: v.string(),
  }),
});
const summed = signal<{ seed: number; sums: Sums } | null>(null);

export const totals = computed((): MarkTotals => {
  const sums = summed.value?.seed === firstSeed.value ? summed.value.sums : remembered.value;
  if (!progress.value || !sums) return NO_TOTALS;
  return sums.over === String(assigned.value) ? sums : { ...sums, score: 0, lessons_complete: 0 };
});
export const lessonTotal = (route: string): LessonTotal => totals.value.lessons[route] ?? NO_LESSON;

effect(() => {
  const [asked, seed] = [{ progress: progress.value, lessons: assigned.value }, firstSeed.value];
  if (!python.up.value || !asked.progress) return;
  const job = untracked(() => python.start("progress.totals", asked));
  job.result.then(
    (found) => {
      remembered.value = { ...found, over: String(asked.lessons) };
      summed.value = { seed, sums: { ...found, over: String(asked.lessons) } };
    },
    () => {}, // The last totals stay in view.
  );
  return job.stop;
});
