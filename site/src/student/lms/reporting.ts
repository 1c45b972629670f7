/** Keeps an LMS up to date with the open attempt, and tries again until each report has arrived. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { HeldByLms } from "../../generated/labs";
import { python } from "../../platform/python/client";
import { address, formatAddress } from "../../platform/state/address";
import { isObject } from "../../platform/state/checks";
import { readJson } from "../../platform/state/disk";
import { prefixOf } from "../../platform/state/entries";
import { owner } from "../../platform/state/visit";
import { language } from "../../platform/state/words";
import { assigned } from "../assignment/current";
import { changeMarks, kept } from "../progress/store";
import type { Lms, Receipt } from "./scorm";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 30_000;

/** `none` outside a SCORM package; `absent` if its LMS cannot be reached; `failing` if the last report did not arrive. */
export const lmsState = signal<"none" | "absent" | "saving" | "failing">("none");
/** The score below which the LMS will not go. */
export const lmsScore = signal(0);
/** The questions whose answers the last report failed to bring. */
export const unsent = signal<string[]>([]);

const place = computed(() => {
  const { route, query } = address.value;
  return formatAddress({ route: route.slice(0, 40), query: query.lang === "en" ? { lang: "en" } : {} });
});

/** What release 1 kept for an LMS's student, whichever attempt it came from. Python takes only this attempt's. */
function keptByRelease1(): HeldByLms[] {
  const entry = readJson(`${prefixOf(owner.peek())}progress`);
  return isObject(entry) && typeof entry.data === "string" ? [{ state: entry.data }] : [];
}

export function reportTo(lms: Lms): void {
  const { state, points = {}, score = 0 } = lms.saved;
  lmsScore.value = Math.round(score);
  const since = keptByRelease1();
  let arrived = state;
  let retry: ReturnType<typeof setTimeout>;
  let wait = FIRST_RETRY_MS;

  function settle({ ok, score = 0 }: Receipt, questions: string[]): void {
    clearTimeout(retry);
    if (!ok) retry = setTimeout(send, wait);
    wait = ok ? FIRST_RETRY_MS : Math.min(2 * wait, LONGEST_RETRY_MS);
    batch(() => {
      lmsState.value = ok ? "saving" : "failing";
      lmsScore.value = Math.max(lmsScore.value, Math.round(score));
      unsent.value = ok ? [] : questions;
    });
  }

  async function send(): Promise<void> {
    const asked = { lessons: assigned.peek(), opened: { state, points }, since, arrived, language: language.peek() };
    const finds = since.length;
    const update = await changeMarks((given) => python.call("progress.lms.update", { ...given, ...asked })).catch(() =>
      settle({ ok: false }, unsent.peek()),
    );
    // Whatever made it out of date sends again.
    if (!update || since.length > finds) return;
    const receipt = await lms.save({ ...update.report, place: place.peek() });
    if (receipt.ok) arrived = update.report.state;
    if (receipt.elsewhere === undefined) return settle(receipt, update.unsent);
    since.push({ state: receipt.elsewhere, points: receipt.points ?? {} });
    arrived = receipt.elsewhere;
    return send();
  }

  effect(() => {
    void [kept.value, place.value];
    if (python.up.value) untracked(send);
  });
  addEventListener("online", () => lmsState.peek() === "failing" && send());
}
