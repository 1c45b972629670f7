/** Which notebook this tab has open. On a shared computer, signing in holds for one tab and those that it opens. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { tried } from "../tried";
import { address, formatAddress, LOOK, replaceAddress, withThoseOf } from "./address";
import { changeCover, coverOf, covers, isOwned } from "./covers";
import { diskExists } from "./disk";
import { type Entry, prefixOf } from "./entries";
import { hearTabs, tellTabs } from "./tabs";

const SESSION = "gatelab-visit";
const TOUCH_INTERVAL_MS = 60_000;
const JOINING_MS = 10_000;
// "Reopen closed tab" brings a tab's session back, perhaps for the next pupil. A reload is far quicker than this.
const LAPSES_AFTER_MS = 20_000;

const sessionShape = v.object({
  owner: v.string(),
  since: v.number(),
  seen: v.optional(v.number(), 0),
  signedIn: v.optional(v.boolean(), true),
});
type Session = v.InferOutput<typeof sessionShape>;

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const begin = (owner: string, signedIn: boolean): Session => ({ owner, signedIn, since: Date.now(), seen: Date.now() });

// Without storage, a reload is a new visit.
const remember = (session: Session) =>
  tried(() => sessionStorage.setItem(SESSION, JSON.stringify({ ...session, seen: Date.now() })));

function hasLapsed({ owner, since, seen, signedIn }: Session): boolean {
  const { closed, own } = coverOf(owner);
  return closed > since || (signedIn && !own && Date.now() - seen > LAPSES_AFTER_MS);
}

/** A lab's settings hold typed sentences. */
const clearSettings = (route: string) => replaceAddress({ route, query: withThoseOf(address.peek().query, LOOK, {}) });

const recalled = tried(() => v.parse(sessionShape, JSON.parse(sessionStorage[SESSION])));
const resumed = recalled && !hasLapsed(recalled) ? recalled : null;
const own = covers().find((cover) => cover.own);
const session = signal(resumed ?? begin(own?.id ?? newId(), Boolean(own)));
const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (recalled && !resumed && navigation?.type !== "navigate") clearSettings(address.peek().route);

const lms = signal<{ student: string; attempt: string } | null>(null);
export const inLms = computed(() => lms.value !== null);
/** An LMS's student id stands for the owner step. */
export const ownedInLms = computed(() => Boolean(lms.value?.student));
/** In an LMS, each attempt at each activity has marks of its own. */
export const attempt = computed(() => lms.value?.attempt ?? "");
/** The id of the open notebook. Everything stored follows it. */
export const owner = computed(() => lms.value?.student || session.value.owner);
export const hasOwner = computed(() => ownedInLms.value || isOwned(coverOf(owner.value)));

/** By key, the personal entries that wait in memory for the notebook to get an owner. */
export const waiting = signal<ReadonlyMap<string, Entry>>(new Map());

/** False in a tab that is leaving its notebook. */
export let writable = true;
let joinsUntil = resumed || own ? 0 : Date.now() + JOINING_MS;

/** Notes that the open notebook has been written to. */
export function touch(shelved: boolean): void {
  const cover = coverOf(owner.value);
  const stale = Date.now() - cover.touched > TOUCH_INTERVAL_MS || (shelved && !cover.shelved);
  if (stale && !ownedInLms.value) changeCover(owner.value, { touched: Date.now(), shelved: shelved || cover.shelved });
}

/** Whether an entry may be written now. If not, it waits for an owner. */
export function admit(key: string, entry: Entry | null, shelved = false): boolean {
  return untracked(() => {
    touch(shelved);
    const waits = entry !== null && entry.keep !== "work" && diskExists && !hasOwner.value;
    if (waits) waiting.value = new Map(waiting.value).set(key, entry);
    else if (waiting.value.has(key)) waiting.value = new Map([...waiting.value].filter(([other]) => other !== key));
    return !waits;
  });
}

/** Opens a notebook in this tab alone. */
export function open(id: string, signedIn = false): void {
  joinsUntil = 0;
  const [from, to] = [prefixOf(session.peek().owner), prefixOf(id)];
  batch(() => {
    // Words that wait for an owner stay with the pupil who typed them.
    waiting.value = new Map([...waiting.peek()].map(([key, entry]) => [to + key.slice(from.length), entry]));
    session.value = begin(id, signedIn);
  });
}

/** Where the marks stay for others, when a notebook that was reopened gets an owner. */
export const marksLeftBy = (id: string): string => `${id}-left`;

/** Only a reload surely clears the memory too: labs, opened files and Python's own state. */
export function leave(): void {
  if (!writable) return;
  writable = false;
  waiting.value = new Map();
  const keys = tried(() => Object.keys(sessionStorage)) ?? [];
  for (const key of keys) if (key.startsWith("gatelab-tab:")) sessionStorage.removeItem(key);
  remember(begin(newId(), false));
  clearSettings("");
  history.replaceState(null, "", location.href.replace(/#.*|$/s, formatAddress(address.peek())));
  location.reload();
}

/** Without a student id, the LMS has the ordinary notebook and its owner step. */
export function enterLms(student: string, attempt = ""): void {
  joinsUntil = 0;
  lms.value = { student, attempt };
}

effect(() => {
  const { owner: id, since, signedIn } = session.value;
  const cover = coverOf(id);
  if (!writable || ownedInLms.value) return;
  remember(session.value);
  if (cover.closed > since) untracked(leave);
  // Someone has put their name on it in another tab.
  else if (!signedIn && isOwned(cover)) open(cover.own ? id : marksLeftBy(id), cover.own);
});

let linkPressed = 0;
for (const type of ["click", "auxclick", "contextmenu"] as const)
  addEventListener(type, (event) => {
    const toNewTab = type !== "click" || event.ctrlKey || event.metaKey || event.shiftKey;
    const link = event.target instanceof Element && event.target.closest("a");
    if (link && (toNewTab || link.target === "_blank")) linkPressed = Date.now();
  });
hearTabs("hello", () => {
  const invites = !session.value.signedIn || Date.now() - linkPressed < JOINING_MS;
  if (invites && !inLms.value) tellTabs("open", session.value);
});
hearTabs("open", (other) => {
  if (Date.now() > joinsUntil || other.since >= session.value.since) return;
  open(other.owner, other.signedIn);
  changeCover(other.owner, { reopened: true, touched: Date.now() });
});
tellTabs("hello", null);

let hiddenAt = 0;
addEventListener("pagehide", () => {
  hiddenAt = Date.now();
  if (writable) remember(session.value);
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && !ownedInLms.value && hasLapsed({ ...session.value, seen: hiddenAt })) leave();
});
