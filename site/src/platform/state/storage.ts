/** The small entries of the student's notebook. Whatever is declared here is in its file, its hand-in and every tab. */

import { batch, computed, untracked } from "@preact/signals";
import * as v from "valibot";
import { isObject, like } from "./checks";
import { diskWorks, keysUnder, readJson, writeJson } from "./disk";
import { type Entries, type Entry, entryOf, isEntry, type Keeps, keepOf, prefixOf } from "./entries";
import { shelfWorks } from "./shelf";
import { attempt, keeping, owner, RELEASE_1_OWNER, touch, writable } from "./visit";

export { owner } from "./visit";

/** False while the browser refuses to keep something. */
export const storageWorks = computed(() => diskWorks.value && shelfWorks.value);
// Safari lets another site's frame write, and forgets it all when it quits.
const forgetful = navigator.vendor.startsWith("Apple") && [...location.ancestorOrigins].some((one) => one !== origin);
/** Whether the browser will still have tomorrow what it takes today. */
export const storageLasts = computed(() => storageWorks.value && !forgetful && keeping.value !== "tab");
/** The only ground for telling the student that personal work is saved. */
export const isSaved = computed(() => storageLasts.value && keeping.value !== "undecided");

export type Stored<T> = { value: T };

type Options<T> = {
  keep?: Keeps<T>;
  /** What fails it is read as the fallback. By default, the fallback's own shape. */
  check?: v.GenericSchema;
  /** Joins two copies, as when a file is opened. By default each field is the newer's, unless that is untouched. */
  merge?: (newer: T, older: T) => T;
  /** `upgrades[n]` turns data of version n + 1 into the next, so the current version is one more than their number. */
  upgrades?: ((old: unknown) => unknown)[];
};

const mergers = new Map<string, (newer: Entry, older: Entry) => Entry>();
const perAttempt = new Set<string>();
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

const attemptOf = (id: string) => (attempt.value ? `${id} ${attempt.value}` : id);
const keyOf = (id: string, name: string) => prefixOf(perAttempt.has(name) ? attemptOf(id) : id) + name;

function mergeFields<T>(newer: T, older: T, fallback: T): T {
  if (!isObject(newer) || !isObject(older) || !isObject(fallback)) return newer;
  const touched = Object.entries(newer).filter(([name, value]) => !same(value, fallback[name]));
  return { ...older, ...Object.fromEntries(touched) };
}

/** A JSON value that survives a reload. Reading it subscribes, as with a signal, and assigning saves it at once. */
export function stored<T>(name: string, fallback: T, options: Options<T> = {}): Stored<T> {
  const { keep, upgrades = [], check = like(fallback), merge = (a, b) => mergeFields(a, b, fallback) } = options;
  const version = upgrades.length + 1;
  const key = () => keyOf(keep === "device" ? RELEASE_1_OWNER : owner.value, name);
  if (keep === "work") perAttempt.add(name);

  function dataOf(entry: unknown): T {
    if (!isEntry(entry) || entry.version < 1 || entry.version > version) return fallback;
    try {
      const data = upgrades.slice(entry.version - 1).reduce((old, upgrade) => upgrade(old), entry.data);
      return v.is(check, data) ? (data as T) : fallback;
    } catch {
      return fallback;
    }
  }

  mergers.set(name, (newer, older) => {
    if (Math.max(newer.version, older.version) > version) return newer;
    const [first, second] = [dataOf(newer), dataOf(older)];
    return { ...entryOf(first === fallback ? second : merge(first, second), version, keep), at: newer.at };
  });

  let written: { entry: Entry; data: T } | undefined;
  const current = computed(() => {
    const entry = readJson(key());
    // What this tab wrote keeps its identity.
    return written && same(entry, written.entry) ? written.data : dataOf(entry);
  });

  function write(data: T): void {
    if (!writable || same(data, current.value)) return;
    const [old, entry] = [readJson(key()), entryOf(data, version, keep)];
    const fromNewerRelease = isEntry(old) && old.version > version;
    const blank = same(data, fallback);
    written = { entry, data };
    batch(() => {
      writeJson(key(), blank ? null : entry, fromNewerRelease);
      if (entry.keep !== "device") touch({ personal: !blank && entry.keep !== "work" });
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

/** A notebook's small entries by name, declared or not. Reading them subscribes. */
export function storedEntries(id: string): Entries {
  const prefix = prefixOf(id);
  const names = [...keysUnder(prefix).map((key) => key.slice(prefix.length)), ...perAttempt];
  const entries = names.map((name) => [name, readJson(keyOf(id, name))] as const);
  return new Map(
    entries.filter((pair): pair is [string, Entry] => isEntry(pair[1]) && keepOf(pair[0], pair[1]) !== "device"),
  );
}

/** Null removes the entry. */
export const writeEntry = (id: string, name: string, entry: Entry | null): void => writeJson(keyOf(id, name), entry);

export function mergeEntries(name: string, mine: Entry, other: Entry): Entry {
  const [newer, older] = (other.at ?? 0) > (mine.at ?? 0) ? [other, mine] : [mine, other];
  return mergers.get(name)?.(newer, older) ?? newer;
}
