/** Whose notebook is open. A visit lasts through reloads and new tabs, until its last tab closes. */

import { batch, computed, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { like } from "./checks";
import { keysUnder, readJson, writeJson } from "./disk";
import { hearTabs, tellTabs } from "./tabs";

/**
 * How a notebook is kept. `undecided`: nobody has said whose computer this is, so a later visit can take up its marks
 * but nothing personal. `earlier`: stored by release 1. `own`: opens by itself. `locked`: opens to a name and a PIN.
 * `lms`: opens to an LMS's student id. `tab`: in an LMS that names no student.
 */
export type Keeping = "undecided" | "earlier" | "own" | "locked" | "lms" | "tab";
/** What can be known of a notebook without opening it. `shelved`: it has large results. `touched` and `closed` are times. */
export type Cover = {
  keeping: Keeping;
  personal: boolean;
  shelved: boolean;
  touched: number;
  closed: number;
  lock: string;
};
type Session = { owner: string; since: number; seen?: number };

export const RELEASE_1_OWNER = "";
const COVER = "gatelab-notebook:";
const TOUCH_INTERVAL_MS = 60_000;
const JOINING_MS = 5000;
// "Reopen closed tab" brings a tab's session back, perhaps for the next pupil. A reload is far quicker than this.
const LOCKS_AFTER_MS = 60_000;

const BLANK_COVER: Cover = { keeping: "undecided", personal: false, shelved: false, touched: 0, closed: 0, lock: "" };
const isCover = like(BLANK_COVER);

export function coverOf(id: string): Cover {
  const cover = readJson(COVER + id);
  if (v.is(isCover, cover)) return cover as Cover;
  return id === RELEASE_1_OWNER ? { ...BLANK_COVER, keeping: "earlier", personal: true } : BLANK_COVER;
}

/** Null removes the cover. */
export function changeCover(id: string, change: Partial<Cover> | null): void {
  writeJson(COVER + id, change && { ...untracked(() => coverOf(id)), ...change, version: 1 });
}

/** Every notebook on this computer, the last used first. */
export function covers(): (Cover & { id: string })[] {
  const ids = keysUnder(COVER).map((key) => key.slice(COVER.length));
  return ids.map((id) => ({ ...coverOf(id), id })).sort((a, b) => b.touched - a.touched);
}

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

function recall(name: string): Session | null {
  try {
    const session = JSON.parse(sessionStorage[name]);
    return v.is(v.object({ owner: v.string(), since: v.number() }), session) ? session : null;
  } catch {
    return null;
  }
}

function remember(name: string, session: Session): Session {
  try {
    sessionStorage[name] = JSON.stringify(session);
  } catch {
    // Then a reload is a new visit.
  }
  return session;
}

function goesOn({ owner, since, seen = since }: Session): boolean {
  const { keeping, closed } = coverOf(owner);
  return closed <= since && (keeping !== "locked" || Date.now() - seen < LOCKS_AFTER_MS);
}

const recalled = recall("gatelab-visit");
const ownNotebook = covers().find(({ keeping }) => keeping === "own")?.id;
const isNew = !recalled || !goesOn(recalled);
let session = remember(
  "gatelab-visit",
  isNew ? { owner: ownNotebook ?? newId(), since: Date.now() } : { ...recalled, seen: Date.now() },
);
let joinsUntil = isNew ? Date.now() + JOINING_MS : 0;

/** The id of the open notebook. Everything stored follows it. */
export const owner = signal(session.owner);
/** In an LMS, each attempt at each activity has marks of its own. */
export const attempt = signal("");
const lmsKeeping = signal<"lms" | "tab" | null>(null);
export const inLms = computed(() => lmsKeeping.value !== null);
export const keeping = computed<Keeping>(() => lmsKeeping.value ?? coverOf(owner.value).keeping);
export const holdsPersonal = computed(() => coverOf(owner.value).personal);

/** False in a tab that is leaving its notebook. */
export let writable = true;

export function stopWriting(): void {
  writable = false;
}

/** Notes that the open notebook has been written to. */
export function touch(written: { personal?: boolean; shelved?: boolean } = {}): void {
  if (!writable) return;
  const [id, cover] = untracked(() => [owner.value, coverOf(owner.value)] as const);
  const [personal, shelved] = [written.personal || cover.personal, written.shelved || cover.shelved];
  if (personal !== cover.personal || shelved !== cover.shelved || Date.now() - cover.touched > TOUCH_INTERVAL_MS) {
    changeCover(id, { keeping: keeping.peek(), personal, shelved, touched: Date.now() });
  }
}

/** Sets what this tab opens at its next load. */
export function openNext(id: string): void {
  joinsUntil = 0;
  session = remember("gatelab-visit", { owner: id, since: Date.now() });
}

function open(id: string): void {
  openNext(id);
  owner.value = id;
}

/** Opens another notebook, in every tab that shows this one. */
export function switchTo(id: string): void {
  tellTabs("switched", { from: owner.peek(), to: id });
  open(id);
}

/** Opens the notebook of an LMS's student. Without an id, the work belongs to this tab alone. */
export function enterLms(student: string, attemptId = ""): void {
  joinsUntil = 0;
  const tab = () => recall("gatelab-lms-visit") ?? remember("gatelab-lms-visit", { owner: newId(), since: Date.now() });
  batch(() => {
    lmsKeeping.value = student ? "lms" : "tab";
    attempt.value = attemptId;
    owner.value = student || tab().owner;
  });
}

hearTabs("hello", () => inLms.value || tellTabs("open", session));
hearTabs("open", (other) => {
  if (Date.now() > joinsUntil || other.since >= session.since) return;
  open(other.owner);
});
hearTabs("switched", ({ from, to }) => from === owner.value && open(to));
if (isNew) tellTabs("hello", null);

function noteSeen(): void {
  session = remember("gatelab-visit", { ...session, seen: Date.now() });
  if (coverOf(owner.peek()).touched > 0) touch();
}

// A browser that is killed sends no `pagehide`, and may still restore its tabs.
setInterval(noteSeen, LOCKS_AFTER_MS / 3);
addEventListener("pagehide", noteSeen);
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || goesOn(session)) return;
  removeEventListener("pagehide", noteSeen);
  location.reload();
});
