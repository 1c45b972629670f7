/** The large entries of the notebook, such as data files. Each item has its own record, so tabs cannot undo each other. */

import { batch, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { type Entries, type Entry, entryOf, isEntry, type Keeps, prefixOf } from "./entries";
import { hearTabs, tellTabs } from "./tabs";
import { owner, touch, writable } from "./visit";

const PATIENCE_MS = 5000;

/** False while something is in memory alone, or could not be read. */
export const shelfWorks = signal(true);
/** Counts the changes to any shelf, in any tab. */
export const shelfChanges = signal(0);

let database: Promise<IDBDatabase> | undefined;
/** By key, what the database does not have yet. Null is a removal. */
const unsaved = new Map<string, Entry | null>();
const refused = new Set<string>();
const watchers: ((key: string, entry: Entry | null | undefined) => void)[] = [];

function connect(): Promise<IDBDatabase> {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("gatelab", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("shelf", { keyPath: "key" });
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = reject;
    setTimeout(reject, PATIENCE_MS);
  });
  return database;
}

/** Undefined if it failed. Browsers drop the connection of a sleeping tab, so a failure gets a second, new one. */
async function transact<T>(
  mode: IDBTransactionMode,
  use: (store: IDBObjectStore) => IDBRequest<T>,
  tries = 2,
): Promise<{ result: T } | undefined> {
  try {
    const transaction = (await connect()).transaction("shelf", mode);
    const request = use(transaction.objectStore("shelf"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    return request;
  } catch {
    database = undefined;
    if (tries > 1) return transact(mode, use, tries - 1);
    shelfWorks.value = false;
    return undefined;
  }
}

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

function withUnsaved(prefix: string, records: (Entry & { key: string })[]): Entries {
  const all = [...records.map(({ key, ...entry }) => [key, entry] as const), ...unsaved];
  const latest = [...new Map(all)].filter(([key, entry]) => key.startsWith(prefix) && isEntry(entry));
  return new Map(latest.map(([key, entry]) => [key.slice(prefix.length), entry as Entry]));
}

async function readUnder(prefix: string): Promise<Entries> {
  return withUnsaved(prefix, (await transact("readonly", (store) => store.getAll(startingWith(prefix))))?.result ?? []);
}

async function readOne(key: string): Promise<Entry | null | undefined> {
  const found = unsaved.has(key) ? undefined : await transact("readonly", (store) => store.get(key));
  return unsaved.has(key) ? unsaved.get(key) : found?.result;
}

function announce(key: string, entry: Entry | null | undefined): void {
  batch(() => {
    for (const watch of watchers) watch(key, entry);
    shelfChanges.value = shelfChanges.peek() + 1;
  });
}

async function save(key: string): Promise<void> {
  const entry = unsaved.get(key);
  refused.delete(key);
  const done = await transact<unknown>("readwrite", (store) => {
    const request = entry ? store.put({ ...entry, key }) : store.delete(key);
    // Without this, a tab that closes at once takes the write with it.
    store.transaction.commit();
    return request as IDBRequest<unknown>;
  });
  if (unsaved.get(key) !== entry) return;
  if (!done) return void refused.add(key);
  unsaved.delete(key);
  shelfWorks.value = refused.size === 0;
  tellTabs("shelved", key);
}

function write(key: string, entry: Entry | null): Promise<void> {
  if (entry && !writable) return Promise.resolve();
  unsaved.set(key, entry);
  const saving = save(key);
  for (const earlier of [...refused]) save(earlier);
  announce(key, entry);
  return saving;
}

hearTabs("shelved", (key) => announce(key, undefined));

/** A notebook's large entries by `kind/name`, declared or not. */
export const shelvedEntries = (id: string): Promise<Entries> => readUnder(prefixOf(id));
export const hasShelved = async (id: string): Promise<boolean> =>
  Boolean((await transact("readonly", (store) => store.count(startingWith(prefixOf(id)))))?.result);
/** Null removes the entry. */
export const writeShelved = (id: string, name: string, entry: Entry | null) => write(prefixOf(id) + name, entry);

/**
 * Items of one kind by name, in the open notebook. An item is JSON, with `Uint8Array`s anywhere in it. Those of another
 * version, and those that fail `check`, are left alone and not shown.
 */
export function shelf<T>(
  kind: string,
  version: number,
  { keep, check }: { keep?: Keeps<T>; check?: v.GenericSchema } = {},
) {
  const prefix = () => `${prefixOf(owner.peek())}${kind}/`;
  const items = signal<ReadonlyMap<string, T>>(new Map());
  const loaded = signal(false);
  const usable = (entry?: Entry | null): entry is Entry & { data: T } =>
    entry?.version === version && entry.data != null && (!check || v.is(check, entry.data));
  const dataOf = (entries: Entries) =>
    new Map([...entries].flatMap(([name, entry]) => (usable(entry) ? [[name, entry.data] as const] : [])));
  const all = async (): Promise<Map<string, T>> => dataOf(await readUnder(prefix()));

  /** `entry` is undefined when another tab made the change. */
  async function follow(key: string, entry: Entry | null | undefined): Promise<void> {
    if (!key.startsWith(prefix())) return;
    const latest = entry === undefined ? await readOne(key) : entry;
    if (!key.startsWith(prefix())) return;
    const [name, next] = [key.slice(prefix().length), new Map(items.peek())];
    if (usable(latest)) next.set(name, latest.data);
    else next.delete(name);
    items.value = next;
  }

  async function load(id: string): Promise<void> {
    loaded.value = false;
    items.value = new Map();
    const found = await all();
    if (id !== owner.peek()) return;
    batch(() => {
      items.value = found;
      loaded.value = true;
    });
  }

  // Only on first use, so that other lessons pay nothing for this shelf.
  let watching = false;
  function watch(): void {
    if (watching) return;
    watching = true;
    watchers.push(follow);
    queueMicrotask(() => effect(() => void load(owner.value)));
  }

  function entryFor(data: T): Entry {
    const entry = entryOf(data, version, keep);
    touch({ personal: entry.keep !== "work", shelved: entry.keep === "work" });
    return entry;
  }

  return {
    /** Reading it subscribes. It follows `put`, `remove`, other tabs and the opening of another notebook. */
    get items(): ReadonlyMap<string, T> {
      watch();
      return items.value;
    },
    /** False until the browser has handed back what it kept. */
    get loaded(): boolean {
      watch();
      return loaded.value;
    },
    all,
    /** One item, without reading the others. */
    async get(name: string): Promise<T | undefined> {
      const entry = await readOne(prefix() + name);
      return usable(entry) ? entry.data : undefined;
    },
    put: (name: string, data: T): Promise<void> => write(prefix() + name, entryFor(data)),
    remove: (name: string): Promise<void> => write(prefix() + name, null),
    /** Puts an item that depends on the others, such as the next in a numbering. No other tab can come between. */
    async putAfter(name: string, make: (others: Map<string, T>) => T): Promise<T> {
      const under = prefix();
      let entry: Entry | undefined;
      await transact("readwrite", (store) => {
        const reading = store.getAll(startingWith(under));
        reading.onsuccess = () => {
          entry = entryFor(make(dataOf(withUnsaved(under, reading.result))));
          if (writable) store.put({ ...entry, key: under + name });
          store.transaction.commit();
        };
        return reading;
      });
      entry ??= entryFor(make(dataOf(withUnsaved(under, []))));
      // Once more by the usual way, which tells the other tabs and keeps in memory what the browser refused.
      write(under + name, entry);
      return entry.data as T;
    },
  };
}
