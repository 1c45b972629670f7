/** The SCORM 1.2 session. The full package runs it in the page, and the tiny one in its launcher. */
import { tried } from "../../platform/tried";
import { type Api, findLms, type LmsWindow, onLeaving } from "./api";
import { type Held, isMoodle, type Outbox, readAnew, seeThrough } from "./moodle";
import { type Elements, elementsOf, isOptional, type Listed, PLACE, type Report, SCORE, STATE, STATUS } from "./report";

export type Saved = { student: string; state: string; place: string; score?: number; points?: Held["points"] };
/** `elsewhere` and `points` are what another window wrote. Nothing is written over them until the next report. */
export type Receipt = { ok: boolean; score?: number; elsewhere?: string; points?: Held["points"] };
export type Lms = { saved: Saved; save(report: Report): Promise<Receipt> };

/** Kept on the LMS's window, so that it outlives a reload of our frame exactly as the API's own values do. */
type Memory = {
  api: Api;
  outbox: Outbox;
  saved?: Saved;
  isOpen?: boolean;
  /** Another window has raised the score, with marks that this one cannot read. */
  isBehind?: boolean;
};

/** A window that saw the attempt this lately may report as it closes, when there is no time to look again. */
const UP_TO_DATE_MS = 120_000;

/** As HH:MM:SS. */
function timeSinceLaunch(): string {
  const seconds = Math.round(performance.now() / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((n) => String(Math.floor(n)).padStart(2, "0"))
    .join(":");
}

/** The API's calls, each of which throws if the LMS refuses what it must support. */
function insisting(api: Api) {
  const insist = (ok: unknown, element = "") => {
    if (String(ok) !== "true" && !isOptional(element)) throw new Error(`SCORM error ${api.LMSGetLastError()}`);
  };
  const get = (element: string): string => {
    const value = api.LMSGetValue(element);
    insist(Number(api.LMSGetLastError()) === 0, element);
    return String(value ?? "");
  };
  const count = (list: string) => Number(get(`cmi.${list}._count`)) || 0;
  const objectives = (name: string) =>
    Array.from({ length: count("objectives") }, (_, index) => get(`cmi.objectives.${index}.${name}`));
  return {
    get,
    set: (element: string, value: string) => insist(api.LMSSetValue(element, value), element),
    commit: () => insist(api.LMSCommit("")),
    listed: (): Listed => ({ objectives: objectives("id"), interactions: count("interactions") }),
    held(): Held {
      const [ids, scores] = [objectives("id"), objectives("score.raw")];
      const points = Object.fromEntries(ids.flatMap((id, n) => (scores[n] ? [[id, Number(scores[n])]] : [])));
      return { state: get(STATE), score: Number(get(SCORE)) || 0, points };
    },
  };
}

function open(lms: LmsWindow, memory: Memory): Lms {
  const { api, outbox } = memory;
  const calls = insisting(api);
  // After a reload the session is still open. Asked to open it again, Moodle throws and drops its values.
  if (memory.isOpen) api.LMSGetValue(STATUS);
  const goesOn = memory.isOpen && Number(api.LMSGetLastError()) === 0;
  if (!goesOn && String(api.LMSInitialize("")) !== "true") throw new Error("No SCORM session");
  const saved = { student: calls.get("cmi.core.student_id"), place: calls.get(PLACE), ...calls.held() };
  const listed = calls.listed();
  // Moodle marks a lesson completed if its status is left as it was.
  const begun = !["not attempted", ""].includes(calls.get(STATUS));
  const opening = { "cmi.core.exit": "suspend", ...(begun ? {} : { [STATUS]: "incomplete" }) };
  Object.assign(memory, { saved, isOpen: true });

  const written: Elements = { [STATE]: saved.state, [PLACE]: saved.place };
  const known = { states: new Set([saved.state]), points: { ...saved.points }, at: Date.now() };
  let committed = false;
  let waiting: Report | undefined;

  const changed = (wanted: Elements) => Object.entries(wanted).filter(([element, value]) => written[element] !== value);
  function elements(report: Report, upToDate = true): Elements {
    // Rounded, since earlier releases could leave 62.01 for 62.
    const score = Math.max(Math.round(saved.score), report.score);
    const { questions, grade, record } = elementsOf({ ...report, score }, listed);
    return { ...opening, ...questions, ...(upToDate && grade), ...(upToDate && !memory.isBehind && record) };
  }

  function write(wanted: Elements, leaving = false): void {
    const send = () => {
      for (const [element, value] of changed(wanted)) {
        committed = false;
        calls.set(element, value);
        written[element] = value;
      }
      if (!committed) calls.commit();
      committed = true;
      if (!leaving) return;
      api.LMSSetValue("cmi.core.session_time", timeSinceLaunch());
      api.LMSFinish("");
    };
    if (isMoodle(lms)) seeThrough(lms, outbox, send, leaving);
    else send();
  }

  /** What another window has written since we last looked, if anything. */
  async function news(): Promise<Held | null> {
    if (!isMoodle(lms) && !navigator.onLine) throw new Error("Offline");
    const fresh = isMoodle(lms) ? await readAnew(outbox, saved.student) : {};
    const held = { ...calls.held(), ...fresh };
    if ("state" in fresh) memory.isBehind = false;
    else if ("score" in fresh && held.score > saved.score) memory.isBehind = true;
    const better = Object.entries(held.points).filter(([id, points]) => points > (known.points[id] ?? -1));
    const isNew = !known.states.has(held.state) || better.some(([id]) => id.includes("."));
    known.states.add(held.state);
    Object.assign(known.points, Object.fromEntries(better));
    known.at = isNew ? 0 : Date.now();
    saved.score = Math.max(saved.score, held.score);
    return isNew ? held : null;
  }

  async function deliver(report: Report): Promise<Receipt> {
    if (!committed || changed(elements(report)).some(([element]) => element !== PLACE)) {
      const held = await news();
      if (held) return { ok: false, elsewhere: held.state, points: held.points };
    }
    known.states.add(report.state);
    for (const { id, points } of report.questions ?? []) if (points !== null) known.points[id] = points;
    Object.assign(saved, { state: report.state, place: report.place, score: Math.max(saved.score, report.score) });
    write(elements(report));
    if (waiting === report) waiting = undefined;
    return { ok: true, score: saved.score };
  }

  let queue = Promise.resolve<Receipt>({ ok: true });
  let finds = 0;
  function save(report: Report): Promise<Receipt> {
    const findsBefore = finds;
    waiting = report;
    queue = queue.then(async () => {
      // A report that was made before the last find would write over it.
      const receipt: Receipt = finds > findsBefore ? { ok: false } : await deliver(report).catch(() => ({ ok: false }));
      if (receipt.elsewhere !== undefined) finds++;
      return receipt;
    });
    return queue;
  }

  // If it fails, it goes with the next report.
  tried(() => write(opening));
  onLeaving((reloading) => {
    if (reloading) return;
    memory.isOpen = false;
    tried(() => write(waiting ? elements(waiting, Date.now() - known.at < UP_TO_DATE_MS) : opening, true));
  });
  return { saved, save };
}

/** Null without an LMS, or with one that fails: what could not be read must not be written over. */
export function connect(): Lms | null {
  const lms: (LmsWindow & { gatelab?: Memory }) | undefined = findLms();
  if (!lms) return null;
  if (lms.gatelab?.api !== lms.API) lms.gatelab = { api: lms.API, outbox: { fields: {} } };
  const { saved } = lms.gatelab;
  try {
    return open(lms, lms.gatelab);
  } catch {
    // The session ended with the page before this one. Its attempt goes on in the browser, for the next session.
    const reloaded = (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming).type === "reload";
    return saved && reloaded ? { saved, save: async () => ({ ok: false }) } : null;
  }
}
