/** Ties the student's progress to an LMS, directly in the full package or through the tiny package's launcher. */
import { batch, computed, effect, signal } from "@preact/signals";
import { lessons } from "../lessons";
import { formatRecord, mergeRecords, parseRecord, progress, standing } from "../progress/store";
import { manifest } from "../python/parts";
import { address, formatAddress, parseAddress, replaceAddress } from "../state/address";
import { owner } from "../state/storage";
import { type FromLauncher, type FromSite, LAUNCHED } from "./messages";
import { connect, type Report, type Saved } from "./scorm";

const WELCOME_PATIENCE_MS = 4000;

/** `none` outside a SCORM package; `absent` if its LMS cannot be reached; `failing` if it refused the last report. */
export const lmsState = signal<"none" | "absent" | "saving" | "failing">("none");
/** The routes of the lessons that count. */
export const assigned = signal(lessons.map(({ route }) => route));
export const result = computed(() => standing(progress.value, assigned.value));

/** Until the LMS names the student, work belongs to this tab: the next pupil at this computer must not find it. */
function tabOwner(): string {
  const fresh = `tab ${Math.random()}`;
  try {
    sessionStorage.gatelabOwner ??= fresh;
    return sessionStorage.gatelabOwner;
  } catch {
    return fresh;
  }
}

function resume(lmsOrigin: string, saved: Saved, send: (report: Report) => void): void {
  const record = parseRecord(saved.state);
  batch(() => {
    // Two schools may both have a student 1.
    if (saved.student) owner.value = `${lmsOrigin} ${saved.student}`;
    lmsState.value = record === "newer" ? "failing" : "saving";
  });
  if (record === "newer") return;
  // This browser may hold marks that the LMS missed.
  if (typeof record !== "string") progress.value = mergeRecords(record, progress.value);
  if (saved.place) {
    const { route, query } = parseAddress(saved.place);
    const here = address.value;
    // After a reload, the URL knows more than the LMS does.
    if (route !== here.route) replaceAddress({ route, query });
  }
  const report = computed(() => {
    const { route, query } = address.value;
    const place = formatAddress({ route: route.slice(0, 40), query: query.lang === "en" ? { lang: "en" } : {} });
    const { score, complete } = result.value;
    return JSON.stringify({ state: formatRecord(progress.value), place, score, complete } satisfies Report);
  });
  effect(() => send(JSON.parse(report.value)));
}

function noteSaved(ok: boolean): void {
  lmsState.value = ok ? "saving" : "failing";
}

function joinLauncher(): Promise<void> {
  let launcherOrigin: string | undefined;
  const post = (message: FromSite) => parent.postMessage(message, launcherOrigin ?? "*");
  return new Promise((done) => {
    addEventListener("message", ({ source, origin, data }: MessageEvent<FromLauncher | null>) => {
      if (source !== parent || origin !== (launcherOrigin ?? origin) || data?.gatelab !== 1) return;
      if (data.type === "saved") noteSaved(data.ok);
      else if (data.type === "welcome" && !launcherOrigin) {
        launcherOrigin = origin;
        assigned.value = assigned.value.filter((route) => data.lessons.includes(route));
        if (data.saved) resume(origin, data.saved, (report) => post({ gatelab: 1, type: "report", report }));
        done();
      }
    });
    post({ gatelab: 1, type: "hello" });
    setTimeout(done, WELCOME_PATIENCE_MS);
  });
}

/** Settles who the student is and where they left off. The page is drawn after it. */
export function joinLms(): Promise<void> | undefined {
  const launched = new URLSearchParams(location.search).has(LAUNCHED) && parent !== window;
  if (!launched && !manifest.scorm) return undefined;
  owner.value = tabOwner();
  lmsState.value = "absent";
  if (launched) return joinLauncher();
  const lms = connect();
  if (lms) resume(location.origin, lms.saved, (report) => noteSaved(lms.save(report)));
  return undefined;
}
