/** The SCORM 1.2 session. The full package runs it in the page, and the tiny one in its launcher. */
import { type Api, findLms, type LmsWindow, onLeaving, reachability } from "./api";
import {
  type Elements,
  elementsOf,
  fits,
  isOptional,
  nearMiss,
  PLACE,
  type Report,
  SCORE,
  STATE,
  STATUS,
} from "./report";

export type Saved = { student: string; state: string; place: string; score?: number };
/** `elsewhere` is a state that another window wrote. Nothing is written over it until the next report. */
export type Receipt = { ok: boolean; elsewhere?: string };
export type Lms = { saved: Saved; save(report: Report): Promise<Receipt> };

/** Kept on the LMS's window, so that it outlives a reload of our frame exactly as the API's own values do. */
type Memory = { api: Api; saved?: Saved; isOpen?: boolean; lost: Elements };

/** As HH:MM:SS. */
function timeSinceLaunch(): string {
  const seconds = Math.round(performance.now() / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((n) => String(Math.floor(n)).padStart(2, "0"))
    .join(":");
}

/** The API's calls, each of which throws if the LMS refuses. */
function insisting(api: Api) {
  const insist = (ok: unknown) => {
    if (String(ok) !== "true") throw new Error(`SCORM error ${api.LMSGetLastError()}`);
  };
  return {
    get(element: string): string {
      const value = api.LMSGetValue(element);
      insist(Number(api.LMSGetLastError()) === 0);
      return String(value ?? "");
    },
    commit(elements: Elements): void {
      for (const [element, value] of Object.entries(elements)) {
        const answer = api.LMSSetValue(element, value);
        if (!isOptional(element)) insist(answer);
      }
      insist(api.LMSCommit(""));
    },
  };
}

function open(memory: Memory): Lms {
  const { api } = memory;
  const { get, commit } = insisting(api);
  const reachable = reachability();
  // After a reload the session is still open. Asked to open it again, Moodle throws and drops its values.
  if (memory.isOpen) api.LMSGetValue(STATUS);
  const goesOn = memory.isOpen && Number(api.LMSGetLastError()) === 0;
  if (!goesOn && String(api.LMSInitialize("")) !== "true") throw new Error("No SCORM session");
  const saved = { student: get("cmi.core.student_id"), state: get(STATE), place: get(PLACE), score: 0 };
  const written: Elements = { [STATE]: saved.state, [PLACE]: saved.place };
  // Moodle marks a lesson completed if its status is left as it was.
  const begun = !["not attempted", ""].includes(get(STATUS));
  const opening = { "cmi.core.exit": "suspend", ...(begun ? {} : { [STATUS]: "incomplete" }) };
  saved.score = Number(get(SCORE)) || 0;
  Object.assign(memory, { saved, isOpen: true });
  let receipts = Promise.resolve(true);

  /** Commits at once what is new or was lost, and resolves when it is known whether that arrived. */
  function send(wanted: Elements): Promise<boolean> {
    const lost = memory.lost;
    const due = Object.entries({ ...wanted, ...lost, ...wanted }).filter(
      ([element, value]) => element in lost || written[element] !== value,
    );
    const elements = Object.fromEntries(due);
    Object.assign(written, elements);
    memory.lost = {};
    let arrived = Promise.resolve(true);
    try {
      const repeated = due.filter(([element, value]) => lost[element] === value);
      try {
        if (repeated.length > 0) commit({ ...elements, ...Object.fromEntries(repeated.map(withNearMiss)) });
      } finally {
        if (due.length > 0) commit(elements);
      }
      if (due.length > 0) arrived = reachable();
    } catch {
      arrived = Promise.resolve(false);
    }
    receipts = receipts.then(async () => {
      if (!(await arrived)) for (const [element] of due) memory.lost[element] = written[element];
      return Object.keys(memory.lost).length === 0;
    });
    return receipts;
  }

  async function save(report: Report): Promise<Receipt> {
    try {
      const held = get(STATE);
      const elsewhere = held.trim() !== saved.state.trim() && !(STATE in memory.lost);
      saved.score = Math.max(saved.score, Number(get(SCORE)) || 0, report.score);
      if (elsewhere || !fits(report)) {
        saved.state = written[STATE] = held;
        await receipts;
        return { ok: false, elsewhere: elsewhere ? held : undefined };
      }
    } catch {
      await receipts;
      return { ok: false };
    }
    Object.assign(saved, { state: report.state, place: report.place });
    return { ok: await send({ ...opening, ...elementsOf({ ...report, score: saved.score }) }) };
  }

  send(opening);
  onLeaving((reloading) => {
    if (reloading) return;
    memory.isOpen = false;
    try {
      send({});
      api.LMSSetValue("cmi.core.session_time", timeSinceLaunch());
      api.LMSFinish("");
    } catch {
      // There is nobody left to tell.
    }
  });
  return { saved, save };
}

const withNearMiss = ([element, value]: [string, string]) => [element, nearMiss(element, value)];

/** Null without an LMS, or with one that fails: what could not be read must not be written over. */
export function connect(): Lms | null {
  const lms: (LmsWindow & { gatelab?: Memory }) | undefined = findLms();
  if (!lms) return null;
  if (lms.gatelab?.api !== lms.API) lms.gatelab = { api: lms.API, lost: {} };
  const { saved } = lms.gatelab;
  try {
    return open(lms.gatelab);
  } catch {
    // The session ended with the page before this one. Its attempt goes on in the browser, for the next session.
    const reloaded = (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming).type === "reload";
    return saved && reloaded ? { saved, save: async () => ({ ok: false }) } : null;
  }
}
