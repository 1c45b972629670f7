/** The notebooks on this computer: giving one an owner, and offering, opening, closing and erasing them. */
import { batch, computed, signal } from "@preact/signals";
import { isObject } from "../../platform/state/checks";
import type { Cover } from "../../platform/state/covers";
import { changeCover, coverOf, covers, isOwned, nameIn, RELEASE_1_OWNER } from "../../platform/state/covers";
import { hasAnyUnder } from "../../platform/state/database";
import { prefixOf } from "../../platform/state/entries";
import { storedEntries } from "../../platform/state/storage";
import { leave, marksLeftBy, newId, open, ownedInLms, owner, waiting } from "../../platform/state/visit";
import { lessonsAnswered } from "../progress/record";
import { contentsOf, erase, filter, keep, only } from "./contents";
import { mergeInto } from "./merging";
import { student } from "./student";

export type Offer = Cover & { id: string; lessons: string[] };
export type Owner = { name: string; pin: string; own: boolean };

/** What merely opening a lesson may write. */
const NOT_WORK = ["progress", "answers", "totals", "assignment"];

/** Null for a notebook that holds no work. */
export function offerOf(id: string): Offer | null {
  const [cover, entries] = [coverOf(id), storedEntries(id)];
  const guesses = entries.get("predictions")?.data;
  const predicted = Object.keys(isObject(guesses) ? guesses : {}).map((name) => name.split(".")[0]);
  const lessons = [...new Set([...lessonsAnswered(entries.get("progress")?.data), ...predicted])];
  const holdsWork = lessons.length > 0 || cover.shelved || [...entries.keys()].some((name) => !NOT_WORK.includes(name));
  return holdsWork ? { ...cover, id, lessons } : null;
}

export const others = computed(() => (ownedInLms.value ? [] : covers().filter(({ id }) => id !== owner.value)));
/** The notebooks that open with no name, the last used first. */
export const offers = computed(() =>
  others.value.filter(({ name, lock }) => !name && !lock).flatMap(({ id }) => offerOf(id) ?? []),
);
/** The notebook with no owner that this tab had open before its pupil signed in. */
export const leftBehind = signal<string | null>(null);

/** Opens a notebook as it is. Nothing comes along. */
export function resume(id: string): void {
  batch(() => {
    changeCover(id, { reopened: true });
    open(id, coverOf(id).own);
  });
}

export const startAfresh = (): void => open(newId());

const plainName = (name: string): string => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();

/** FNV-1a. It only spares the PIN a casual look: the notebook itself is not encrypted. */
function lockOf(name: string, pin: string): string {
  const bytes = new TextEncoder().encode(`${plainName(name)} ${pin}`);
  return bytes
    .reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n)
    .toString(36);
}

export const namesakes = (name: string) =>
  others.value.filter((cover) => [cover.name, nameIn(cover.id)].some((one) => plainName(one) === plainName(name)));

/** A pupil who gives a PIN is never handed a namesake's notebook that has none, unless its cover has lost it. */
export const notebookOf = ({ name, pin }: Owner) =>
  others.value.find(({ lock }) => lock === lockOf(name, pin)) ??
  namesakes(name).find((cover) => (cover.lock ? cover.lock === lockOf(cover.name, pin) : !pin || cover.damaged));

function ownCover({ name, pin, own }: Owner): Partial<Cover> {
  navigator.storage?.persist().catch(() => {});
  return { name, lock: pin && lockOf(name, pin), own, damaged: false, closed: 0, touched: Date.now() };
}

/** Gives the open notebook its owner, or changes how its owner signs in. */
export async function claim(given: Owner): Promise<void> {
  const [id, cover] = [owner.value, coverOf(owner.value)];
  // Whoever else made these marks and results still finds them.
  const shared = cover.reopened && !isOwned(cover) && offerOf(id) && only(await contentsOf(id), "work");
  batch(() => {
    if (shared) {
      keep(marksLeftBy(id), [...shared]);
      changeCover(marksLeftBy(id), { reopened: true, shelved: cover.shelved, touched: cover.touched });
    }
    open(id, true);
    changeCover(id, ownCover(given));
    if (!isOwned(cover) || !student.value.name) student.value = { ...student.value, name: given.name };
    for (const [key, entry] of waiting.value) keep(id, [[key.slice(prefixOf(id).length), entry]]);
    waiting.value = new Map();
  });
}

/** Opens its owner's notebook. The words that brought the step come along; marks stay behind, and are offered. */
export async function signIn(id: string, given: Owner): Promise<number> {
  const left = owner.value;
  const waits = (name: string) => name !== "student" && waiting.value.has(prefixOf(left) + name);
  const words = filter(await contentsOf(left), waits);
  // The step cannot be closed while words wait, so a lack of room must not refuse them.
  const keptBoth = words.size > 0 ? await mergeInto(id, words, { undoable: false, refusable: false }) : 0;
  batch(() => {
    waiting.value = new Map();
    changeCover(id, ownCover({ ...given, name: coverOf(id).name || given.name }));
    open(id, true);
    leftBehind.value = left;
  });
  return keptBoth;
}

/** Copies marks and results that have no owner into the open notebook. */
export async function adopt(id: string): Promise<void> {
  await mergeInto(owner.value, only(await contentsOf(id), "work"));
  if (leftBehind.value === id) leftBehind.value = null;
}

/** Puts the notebook away in every tab, for the next pupil. */
export const closeNotebook = (): void => changeCover(owner.value, { closed: Date.now(), own: false });

/** Erases the open notebook in every tab. Other notebooks stay. */
export async function startOver(): Promise<void> {
  const id = owner.value;
  await erase(id);
  // The empty cover tells the other tabs, and any that is reopened later.
  changeCover(id, { name: "", lock: "", own: false, shelved: false, closed: Date.now() });
  leave();
}

/** Release 1 wrote no cover, and may have kept files alone. */
export async function findRelease1(): Promise<void> {
  if (!coverOf(RELEASE_1_OWNER).shelved && (await hasAnyUnder(prefixOf(RELEASE_1_OWNER))))
    changeCover(RELEASE_1_OWNER, { shelved: true });
}
