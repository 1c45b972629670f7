/** Large entries in IndexedDB, by key. What the browser refuses stays in memory, and is offered again. */
import { batch, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { tried } from "../tried";
import { type Changes, type Entries, type Entry, isEntry, isLarge } from "./entries";
import { hearTabs, tellTabs } from "./tabs";
import { waiting } from "./visit";

const PATIENCE_MS = 5000;

/** False while something is in memory alone, or could not be read. */
export const databaseWorks = signal(true);
/** Counts the changes, in any tab. */
export const databaseChanges = signal(0);
/** Each is told of a changed key. `entry` is undefined when another tab made the change. */
export const watchers: ((key: string, entry: Entry | null | undefined) => void)[] = [];

let connection: Promise<IDBPDatabase> | undefined;
let everConnected = false;
/** What the database does not have yet. Null is a removal. */
const unsaved = new Map<string, Entry | null>();
const refused = new Set<string>();

/** Undefined if it failed. Browsers drop the connection of a sleeping tab, so a failure gets a second, new one. */
async function use<T>(act: (database: IDBPDatabase) => Promise<T>, tries = 2): Promise<T | undefined> {
  try {
    connection ??= Promise.race([
      openDB("gatelab", 1, { upgrade: (fresh) => fresh.createObjectStore("shelf", { keyPath: "key" }) }),
      new Promise<never>((_, fail) => setTimeout(fail, PATIENCE_MS)),
    ]);
    const database = await connection;
    everConnected = true;
    return await act(database);
  } catch {
    connection = undefined;
    return tries > 1 ? use(act, tries - 1) : undefined;
  }
}

const commit = (changes: Changes) =>
  use(async (database) => {
    const writing = database.transaction("shelf", "readwrite");
    const requests: Promise<unknown>[] = [writing.done];
    try {
      for (const [key, one] of changes)
        requests.push(one ? writing.store.put({ ...one, key }) : writing.store.delete(key));
      // Without this, a tab that closes at once takes the write with it.
      writing.commit();
    } catch {
      // Or the requests before the refused one would still be written.
      tried(() => writing.abort());
    }
    await Promise.all(requests);
    for (const [key] of changes) tellTabs("shelved", key);
    return true;
  });

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** By the rest of their keys. */
export async function readUnder(prefix: string): Promise<Entries> {
  const records = await use<(Entry & { key: string })[]>((database) => database.getAll("shelf", startingWith(prefix)));
  if (!records) databaseWorks.value = false;
  const kept = (records ?? []).map(({ key, ...entry }) => [key, entry] as const);
  const latest = [...new Map([...kept, ...unsaved, ...waiting.peek()])].flatMap(([key, entry]) =>
    key.startsWith(prefix) && isLarge(key) && isEntry(entry) ? [[key.slice(prefix.length), entry] as const] : [],
  );
  return new Map(latest);
}

export async function readOne(key: string): Promise<Entry | null | undefined> {
  const kept = unsaved.has(key) ? undefined : await use((database) => database.get("shelf", key));
  return waiting.peek().get(key) ?? (unsaved.has(key) ? unsaved.get(key) : kept);
}

export const hasAnyUnder = async (prefix: string): Promise<boolean> =>
  Boolean(await use((database) => database.count("shelf", startingWith(prefix))));

export function announce(key: string, entry: Entry | null | undefined): void {
  batch(() => {
    for (const watch of watchers) watch(key, entry);
    databaseChanges.value = databaseChanges.peek() + 1;
  });
}

async function save(key: string): Promise<void> {
  const entry = unsaved.get(key) ?? null;
  refused.delete(key);
  const done = await commit([[key, entry]]);
  if (unsaved.get(key) !== entry) return;
  if (done) unsaved.delete(key);
  else refused.add(key);
  databaseWorks.value = refused.size === 0;
  // There may be room again.
  const [earlier] = refused;
  if (done && earlier) save(earlier);
}

export function write(key: string, entry: Entry | null): Promise<void> {
  unsaved.set(key, entry);
  const saving = save(key);
  announce(key, entry);
  return saving;
}

/** Writes all of them or none, and says which. Where the browser has no database, memory takes them. */
export async function writeTogether(changes: Changes): Promise<boolean> {
  const done = await commit(changes);
  if (!done && everConnected) return false;
  for (const [key, entry] of changes) {
    if (done) unsaved.delete(key);
    else unsaved.set(key, entry);
    refused.delete(key);
    announce(key, entry);
  }
  databaseWorks.value = Boolean(done) && refused.size === 0;
  return true;
}

hearTabs("shelved", (key) => announce(key, undefined));
