/** The small entries of the student's notebook. Whatever is declared here is in its file, its hand-in and every tab. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import * as v from "valibot";
import { tried } from "../tried";
import { like } from "./checks";
import { RELEASE_1_OWNER } from "./covers";
import { databaseWorks } from "./database";
import { diskWorks, keysUnder, readJson, writeJson } from "./disk";
import { type Entries, type Entry, entryOf, isEntry, isLarge, type Keeps, keepOf, prefixOf } from "./entries";
import { hearTabs, tellTabs } from "./tabs";
import { admit, attempt, newId, owner, waiting, writable } from "./visit";

export { owner } from "./visit";

const tab = newId();
const worksHere = computed(() => diskWorks.value && databaseWorks.value);
/** By tab, the notebook of which it holds work that the browser refused. */
const unsavedElsewhere = signal<Record<string, string | null>>({});
const tellUnsaved = () => tellTabs("unsaved", { tab, owner: worksHere.value ? null : owner.value });
effect(tellUnsaved);
hearTabs("hello", tellUnsaved);
hearTabs("unsaved", (other) => {
  unsavedElsewhere.value = { ...unsavedElsewhere.value, [other.tab]: other.owner };
});

// Safari lets another site's frame write, and forgets it all when it quits.
const forgetful = navigator.vendor.startsWith("Apple") && [...location.ancestorOrigins].some((one) => one !== origin);
/** Whether the browser will still have tomorrow what the notebook holds today, in any tab. */
export const storageLasts = computed(
  () => worksHere.value && !forgetful && !Object.values(unsavedElsewhere.value).includes(owner.value),
);
/** The only ground for telling the student that work is saved. */
export const isSaved = computed(() => storageLasts.value && waiting.value.size === 0);

export type Stored<T> = { value: T };

type Options<T> = {
  keep?: Keeps<T>;
  /** What fails it is read as the fallback. By default, the fallback's own shape. */
  check?: v.GenericSchema;
  /** `upgrades[n]` turns data of version n + 1 into the next, so the current version is one more than their number. */
  upgrades?: ((old: unknown) => unknown)[];
};

const perAttempt = new Set<string>();
const readers = new Map<string, (entry: Entry) => unknown>();
export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const read = (key: string) => waiting.value.get(key) ?? readJson(key);

export function storedKey(id: string, name: string): string {
  return prefixOf(perAttempt.has(name) && attempt.value ? `${id} ${attempt.value}` : id) + name;
}

/** A JSON value that survives a reload. Reading it subscribes, as with a signal, and assigning saves it at once. */
export function stored<T>(name: string, fallback: T, options: Options<T> = {}): Stored<T> {
  const { keep, upgrades = [], check = like(fallback) } = options;
  const version = upgrades.length + 1;
  const key = () => storedKey(keep === "device" ? RELEASE_1_OWNER : owner.value, name);
  if (keep === "work") perAttempt.add(name);

  function dataOf(entry: unknown): T | undefined {
    if (!isEntry(entry) || entry.version < 1 || entry.version > version) return undefined;
    const data = tried(() => upgrades.slice(entry.version - 1).reduce((old, upgrade) => upgrade(old), entry.data));
    return v.is(check, data) ? (data as T) : undefined;
  }
  readers.set(name, dataOf);

  // A value keeps its identity for as long as its entry is the same.
  let known: { entry: unknown; data: T } = { entry: null, data: fallback };
  const current = computed(() => {
    const entry = read(key());
    if (!same(entry, known.entry)) known = { entry, data: dataOf(entry) ?? fallback };
    return known.data;
  });

  function write(data: T): void {
    if (!writable || same(data, current.value)) return;
    const [old, entry] = [readJson(key()), same(data, fallback) ? null : entryOf(data, version, keep)];
    const fromNewerRelease = isEntry(old) && old.version > version;
    known = { entry, data };
    batch(() => {
      if (keep === "device" || admit(key(), entry)) writeJson(key(), entry, fromNewerRelease);
    });
  }

  return {
    get value() {
      return current.value;
    },
    set value(data) {
      untracked(() => write(data));
    },
  };
}

/** False for a small entry that fails the check of the module that declares it. */
export const isReadable = (name: string, entry: Entry): boolean =>
  !readers.has(name) || readers.get(name)?.(entry) !== undefined;

/** A notebook's small entries by name, declared or not. Reading them subscribes. */
export function storedEntries(id: string): Entries {
  const prefix = prefixOf(id);
  const keys = [...keysUnder(prefix), ...waiting.value.keys()].filter((key) => key.startsWith(prefix));
  const names = [...keys.map((key) => key.slice(prefix.length)).filter((name) => !isLarge(name)), ...perAttempt];
  const entries = names.map((name) => [name, read(storedKey(id, name))] as const);
  return new Map(
    entries.filter((pair): pair is [string, Entry] => isEntry(pair[1]) && keepOf(pair[0], pair[1]) !== "device"),
  );
}
