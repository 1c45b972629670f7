/**
 * Moodle's API reads an attempt only when its page loads, counts a value as sent before sending it, and often sends by
 * beacon, with no answer and in any order. So we read the attempt anew, and see each of its requests through.
 */
import type { LmsWindow } from "./api";

export type Held = { state: string; score: number; points: Record<string, number> };
/** Moodle's last request, with every value that has not arrived. */
export type Outbox = { url?: string; fields: Record<string, string> };
export type MoodleWindow = LmsWindow & {
  DoRequest(request: XMLHttpRequest, url: string, body: string, mayUseBeacon?: boolean): unknown;
};

const PATIENCE_MS = 15_000;
const ARRIVED = "true\n0";
const PLAYER_ARGUMENTS = /scorm_api\.init\(Y, ((?:"[^"\\]*(?:\\.[^"\\]*)*"|[^")]+)*)\)/;

export const isMoodle = (lms: LmsWindow): lms is MoodleWindow => "DoRequest" in lms;

/** Runs `calls` on the API. Each request also carries what earlier ones lost; on leaving, all go as one beacon. */
export function seeThrough(lms: MoodleWindow, outbox: Outbox, calls: () => void, leaving: boolean): void {
  const own = lms.DoRequest;
  lms.DoRequest = (request, url, body) => {
    outbox.url = url;
    Object.assign(outbox.fields, Object.fromEntries(new URLSearchParams(body)));
    if (leaving) return ARRIVED;
    // Moodle's own spelling of a space, which its beacons need.
    const answer = own(request, url, String(new URLSearchParams(outbox.fields)).replaceAll("+", "%20"), false);
    if (String(answer).startsWith("true")) {
      outbox.fields = Object.fromEntries(Object.entries(outbox.fields).filter(([name]) => !name.startsWith("cmi")));
    }
    return answer;
  };
  try {
    calls();
  } finally {
    lms.DoRequest = own;
    // As a form it takes a third of the room of Moodle's own beacon, of the 64 KiB that a page has.
    if (leaving && outbox.url) lms.navigator.sendBeacon(outbox.url, new URLSearchParams(outbox.fields));
  }
}

async function pageOf(name: string, query: Record<string, string>, base: string): Promise<string> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const address = new URL(`${name}.php?${new URLSearchParams(query)}`, base);
  const reply = await fetch(address, { cache: "no-store", redirect: "manual", signal });
  if (reply.status >= 500) throw new Error(`The LMS answered ${reply.status}`);
  return reply.text();
}

/** Null if the page is not of this student's attempt, or is written otherwise than we know. */
function heldIn(player: string, { scoid, attempt }: Outbox["fields"], student: string): Held | null {
  try {
    const found = JSON.parse(`[${player.match(PLAYER_ARGUMENTS)?.[1]}]`);
    const [values, objectives] = [found[0][scoid], String(found[1][scoid])];
    if (values["cmi.core.student_id"] !== student || String(found[11]) !== attempt) return null;
    const each = (name: string) => [...objectives.matchAll(new RegExp(`_(\\d+)\\.${name} = "(.+)"`, "g"))];
    const ids = Object.fromEntries(each("id").map(([, index, id]) => [index, id]));
    return {
      state: values["cmi.suspend_data"],
      score: Number(values["cmi.core.score.raw"]) || 0,
      points: Object.fromEntries(each("score.raw").map(([, index, points]) => [ids[index], Number(points)])),
    };
  } catch {
    return null;
  }
}

let hasPreview = false;

/** What the server holds now: the whole attempt from a fresh copy of the player, or else the score in its menu. */
export async function readAnew({ url, fields }: Outbox, student: string): Promise<Partial<Held>> {
  if (!url) return {};
  const { a, scoid, attempt, sesskey } = fields;
  // Asking for the player can begin a new attempt, unless it is a preview. The activity's entrance tells if it would.
  const entrance = hasPreview ? "" : await pageOf("view", { a, preventskip: "1" }, url);
  const form = new DOMParser().parseFromString(entrance, "text/html").getElementById("scormviewform");
  hasPreview ||= Boolean(form?.querySelector("[value=browse]"));
  const isSafe = hasPreview || (form && !form.querySelector("[name=newattempt][type=hidden]"));
  const player = isSafe ? await pageOf("player", { a, scoid, mode: "browse", display: "popup" }, url) : "";
  const held = heldIn(player, fields, student);
  if (held) return held;
  const menu = await pageOf("prereqs", { a, scoid, attempt, sesskey }, url);
  return { score: Number(menu.match(/:&nbsp;([\d.]+)\)/)?.[1] ?? 0) };
}
