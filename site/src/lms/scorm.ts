/** The SCORM 1.2 adapter. The full package calls it from the page, and the tiny one from its launcher. */

export type Saved = { student: string; state: string; place: string };
export type Report = { state: string; place: string; score: number; complete: boolean };
/** `save` says whether the LMS took the report. */
export type Lms = { saved: Saved; save(report: Report): boolean };

type Api = Record<"LMSInitialize" | "LMSFinish" | "LMSCommit" | "LMSGetValue", (argument: string) => unknown> & {
  LMSSetValue(element: string, value: string): unknown;
  LMSGetLastError(): unknown;
};

const MAX_STATE = 4096;
const MAX_PLACE = 255;

function apiIn(frame: Window): Api | undefined {
  try {
    return (frame as Window & { API?: Api }).API;
  } catch {
    return undefined; // a frame of another origin
  }
}

function apiAbove(frame: Window | null | undefined): Api | undefined {
  return frame ? (apiIn(frame) ?? (frame.parent === frame ? undefined : apiAbove(frame.parent))) : undefined;
}

/** As HH:MM:SS. */
function timeSinceLaunch(): string {
  const seconds = Math.round(performance.now() / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((n) => String(Math.floor(n)).padStart(2, "0"))
    .join(":");
}

function open(api: Api): Lms {
  const insist = (answer: unknown) => {
    if (String(answer) !== "true") throw new Error(`SCORM error ${api.LMSGetLastError()}`);
  };
  const set = (element: string, value: string) => insist(api.LMSSetValue(element, value));
  const get = (element: string) => {
    const value = api.LMSGetValue(element);
    insist(Number(api.LMSGetLastError()) === 0);
    return String(value ?? "");
  };

  insist(api.LMSInitialize(""));
  const saved = {
    student: get("cmi.core.student_id"),
    state: get("cmi.suspend_data"),
    place: get("cmi.core.lesson_location"),
  };
  let best = Number(get("cmi.core.score.raw")) || 0;
  // Moodle marks a lesson completed if its status is left as it was.
  if (["not attempted", ""].includes(get("cmi.core.lesson_status"))) set("cmi.core.lesson_status", "incomplete");
  set("cmi.core.exit", "suspend");
  insist(api.LMSCommit(""));

  const finish = () => {
    try {
      api.LMSSetValue("cmi.core.session_time", timeSinceLaunch());
      api.LMSFinish("");
    } catch {
      // Every change has been committed, and there is nobody left to tell.
    }
    // A page that the Back button revives has no session, so it needs a new one.
    addEventListener("pageshow", () => location.reload());
  };
  addEventListener("pagehide", finish, { once: true });

  function save({ state, place, score, complete }: Report): boolean {
    if (state.length > MAX_STATE || place.length > MAX_PLACE) return false;
    try {
      set("cmi.suspend_data", state);
      set("cmi.core.lesson_location", place);
      best = Math.max(best, score);
      if (best > 0 || complete) {
        for (const [name, value] of Object.entries({ min: 0, max: 100, raw: best }))
          set(`cmi.core.score.${name}`, String(value));
      }
      if (complete) set("cmi.core.lesson_status", "completed");
      insist(api.LMSCommit(""));
      Object.assign(saved, { state, place });
      return true;
    } catch {
      return false;
    }
  }
  return { saved, save };
}

/** Null without an LMS, or with one that fails: what could not be read must not be written over. */
export function connect(): Lms | null {
  try {
    const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener);
    return api ? open(api) : null;
  } catch {
    return null;
  }
}
