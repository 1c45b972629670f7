/** The notebooks on this computer: keeping, offering, opening, closing and erasing them. */
import { computed, signal } from "@preact/signals";
import { keepOf } from "../../platform/state/entries";
import { hasShelved } from "../../platform/state/shelf";
import { storedEntries } from "../../platform/state/storage";
import { hearTabs, tellTabs } from "../../platform/state/tabs";
import {
  changeCover,
  coverOf,
  covers,
  inLms,
  keeping,
  newId,
  openNext,
  owner,
  RELEASE_1_OWNER,
  stopWriting,
  switchTo,
} from "../../platform/state/visit";
import { language } from "../../platform/state/words";
import { recordOf } from "../progress/answers";
import { hasAnswers } from "../progress/record";
import { absorb, contentsOf, erase, only, studentIn } from "./contents";
import { differ, plainName, student } from "./student";

const UNCLAIMED_MS = 12 * 60 * 60 * 1000;

/** Having only looked at a lesson is not work. */
function holdsWork(id: string): boolean {
  return (
    coverOf(id).shelved ||
    [...storedEntries(id)].some(([name, entry]) => {
      const record = name === "progress" && recordOf(entry);
      return record ? hasAnswers(record) : keepOf(name, entry) === "work";
    })
  );
}

const release1Shelved = signal(false);

/** The notebooks that open without a PIN, release 1's first. */
export const offers = computed(() => {
  const earlier = { ...coverOf(RELEASE_1_OWNER), id: RELEASE_1_OWNER };
  const hasEarlier =
    holdsWork(RELEASE_1_OWNER) ||
    release1Shelved.value ||
    [...storedEntries(RELEASE_1_OWNER).keys()].some((name) => name !== "progress");
  const all = [...(hasEarlier ? [earlier] : []), ...covers().filter(({ id }) => id !== RELEASE_1_OWNER)];
  const opens = ({ id, keeping }: typeof earlier) =>
    keeping === "undecided" ? holdsWork(id) : keeping === "earlier" || keeping === "own";
  return inLms.value ? [] : all.filter((cover) => cover.id !== owner.value && opens(cover));
});
export const anyLocked = computed(
  () => !inLms.value && covers().some(({ id, keeping }) => keeping === "locked" && id !== owner.value),
);

/** FNV-1a. It only spares the name and the PIN a casual look: the notebook itself is not encrypted. */
function lockOf(name: string, pin: string): string {
  const bytes = new TextEncoder().encode(`${plainName(name)} ${pin.normalize("NFKC")}`);
  return bytes
    .reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n)
    .toString(36);
}

const lockedWith = (lock: string) => covers().find((cover) => cover.keeping === "locked" && cover.lock === lock);

function keepAs(change: { keeping: "own" | "locked"; lock: string }): void {
  changeCover(owner.value, { ...change, touched: Date.now() });
  navigator.storage?.persist().catch(() => {});
}

export const keepAsOwn = (): void => keepAs({ keeping: "own", lock: "" });

/** A student who already has a notebook under this name and PIN gets that one, with today's work added. */
export async function keepLocked(name: string, pin: string): Promise<void> {
  const lock = lockOf(name, pin);
  const known = lockedWith(lock);
  if (known && known.id !== owner.value) return open(known.id, true);
  keepAs({ keeping: "locked", lock });
  if (!student.value.name) student.value = { ...student.value, name: name.trim() };
}

export async function unlock(name: string, pin: string): Promise<boolean> {
  const known = lockedWith(lockOf(name, pin));
  if (known) await open(known.id);
  return Boolean(known);
}

/** Work of this visit that has no notebook of its own comes along. */
async function open(id: string, bring = keeping.value === "undecided"): Promise<void> {
  const left = owner.value;
  const contents = await contentsOf(left);
  const worthBringing = coverOf(left).personal || holdsWork(left);
  const named = studentIn(storedEntries(id));
  switchTo(id);
  changeCover(id, { touched: Date.now() });
  if (named.name) student.value = named;
  if (!bring || differ(named, studentIn(contents.stored))) return;
  if (worthBringing) await absorb(contents);
  await discard(left);
}

/** Of a notebook that nobody claimed, only the marks and results can be taken up: its author may be someone else. */
export async function resume(id: string): Promise<void> {
  if (coverOf(id).keeping !== "undecided") return open(id);
  await absorb(only(await contentsOf(id), "work"));
  await erase(id, "work");
  changeCover(id, { shelved: false });
}

async function discard(id: string): Promise<void> {
  await erase(id, "work", "personal", "data");
  changeCover(id, null);
}

/** The settings that each lesson was left with hold typed sentences. */
function forgetTab(): void {
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith("gatelab-tab:")) sessionStorage.removeItem(key);
  } catch {
    // Then nothing was kept.
  }
}

/** Only a reload surely clears the memory too: labs, opened files and Python's own state. */
async function leave({ owner: id, next, erased }: { owner: string; next: string; erased: boolean }): Promise<void> {
  openNext(next);
  // From here on, whatever this tab still writes must land in neither notebook.
  stopWriting();
  if (erased) await discard(id);
  forgetTab();
  history.replaceState(null, "", location.href.replace(/#.*|$/s, language.value === "en" ? "#/?lang=en" : "#/"));
  location.reload();
}

function end(erased: boolean): Promise<void> {
  const message = { owner: owner.value, next: newId(), erased };
  changeCover(owner.value, { closed: Date.now() });
  tellTabs("closed", message);
  return leave(message);
}

/** Puts the notebook away in every tab, for the next pupil. */
export const closeNotebook = (): Promise<void> => end(false);
/** Erases the open notebook in every tab. Other notebooks stay. */
export const startOver = (): Promise<void> => end(true);

hearTabs("closed", (message) => message.owner === owner.value && leave(message));

/** Finds release 1's files, and erases what visits that ended long ago left unclaimed, but for marks and results. */
export async function tidyUp(): Promise<void> {
  release1Shelved.value = await hasShelved(RELEASE_1_OWNER);
  for (const { id, keeping, touched, personal } of covers()) {
    if (id === owner.value || Date.now() - touched < UNCLAIMED_MS) continue;
    if (keeping === "tab" || (keeping === "undecided" && !holdsWork(id))) await discard(id);
    else if (keeping === "undecided" && personal) {
      await erase(id, "personal", "data");
      changeCover(id, { personal: false });
    }
  }
}
