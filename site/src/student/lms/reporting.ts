/** Keeps an LMS up to date with the open attempt, and tries again until each report has arrived. */
import { batch, computed, effect, signal } from "@preact/signals";
import { python } from "../../platform/python/client";
import { address, formatAddress } from "../../platform/state/address";
import { assigned } from "../assignment/current";
import { formatRecord, mergeRecords, type ProgressRecord, parseRecord, standing } from "../progress/record";
import { progress, slipsOf } from "../progress/store";
import { describeLesson, describeQuestion, isTried } from "./describe";
import type { Report } from "./report";
import type { Lms } from "./scorm";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

/** `none` outside a SCORM package; `absent` if its LMS cannot be reached; `failing` if the last report did not arrive. */
export const lmsState = signal<"none" | "absent" | "saving" | "failing">("none");
/** The marks that the LMS is known to have, and the score below which it will not go. */
const held = signal<{ marks: ProgressRecord["marks"]; score: number }>({ marks: {}, score: 0 });

export const result = computed(() => {
  const own = standing(progress.value, assigned.value);
  return { ...own, score: Math.max(own.score, held.value.score) };
});

export function isUnsent(question: string): boolean {
  if (lmsState.value !== "failing" && lmsState.value !== "absent") return false;
  const [mark, sent] = [progress.value.marks[question], held.value.marks[question]];
  if (!mark || !isTried(mark)) return false;
  return !sent || sent.round !== mark.round || sent.attempts !== mark.attempts || sent.state !== mark.state;
}

/** The same for two records that differ only in what the student has looked at. */
function answersIn({ seed, marks }: ProgressRecord): string {
  const tried = Object.entries(marks).filter(([, mark]) => isTried(mark));
  return formatRecord({ seed, last: "", marks: Object.fromEntries(tried) });
}

function place(): string {
  const { route, query } = address.value;
  return formatAddress({ route: route.slice(0, 40), query: query.lang === "en" ? { lang: "en" } : {} });
}

/** `resumed` is the record that the LMS gave, if it gave one. */
export function reportTo(lms: Lms, resumed: ProgressRecord | null): void {
  held.value = { marks: resumed?.marks ?? {}, score: lms.saved.score ?? 0 };
  const questions = signal<string[]>([]);
  effect(() => {
    if (!python.up.value || questions.peek().length > 0) return;
    python.call("teacher.packages.questions", { lessons: assigned.peek() }).then(
      (ids) => (questions.value = ids),
      () => {}, // The page tells of it, and the score goes without them until Python is up again.
    );
  });

  // Only an answer rewrites the state: a window left open elsewhere must not undo newer marks by being looked at.
  let state = { text: lms.saved.state, answers: resumed && answersIn(resumed) };
  const report = computed(() => {
    const record = progress.value;
    if (answersIn(record) !== state.answers) state = { text: formatRecord(record), answers: answersIn(record) };
    const { score, complete } = standing(record, assigned.value);
    return JSON.stringify({
      state: state.text,
      place: place(),
      score,
      complete,
      lessons: assigned.value.map((route) => describeLesson(record, route)),
      questions: questions.value.map((id) => describeQuestion(record, id, slipsOf(id))),
    } satisfies Report);
  });

  let retry: ReturnType<typeof setTimeout>;
  let wait = FIRST_RETRY_MS;
  async function send(): Promise<void> {
    const { marks } = progress.value;
    const { ok, elsewhere } = await lms.save(JSON.parse(report.peek()));
    const other = parseRecord(elsewhere ?? "");
    clearTimeout(retry);
    if (!ok) retry = setTimeout(send, wait);
    wait = ok ? FIRST_RETRY_MS : Math.min(2 * wait, LONGEST_RETRY_MS);
    batch(() => {
      lmsState.value = ok ? "saving" : "failing";
      if (ok) held.value = { ...held.value, marks };
      if (typeof other === "object" && other.seed === progress.value.seed) {
        progress.value = mergeRecords(progress.value, other);
      }
    });
  }
  report.subscribe(send);
  addEventListener("online", () => lmsState.peek() === "failing" && send());
}
