/** Storage for what is too large for `stored`, such as data files. Each item has its own record, so tabs cannot undo each other. */
import { storageKey, storageWorks } from "./storage";

const PATIENCE_MS = 5000;
let database: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("gatelab", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("shelf", { keyPath: "key" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    setTimeout(reject, PATIENCE_MS);
  });
  return database;
}

async function attempt<T>(mode: IDBTransactionMode, use: (store: IDBObjectStore) => IDBRequest<T>) {
  try {
    const transaction = (await open()).transaction("shelf", mode);
    const request = use(transaction.objectStore("shelf"));
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    return request.result;
  } catch {
    storageWorks.value = false;
    return undefined;
  }
}

const startingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** Removes the current owner's items of every kind. */
export const clearShelves = () => attempt("readwrite", (store) => store.delete(startingWith(storageKey(""))));

/** Items of one kind by name, for the current owner. Those of another version are left alone. */
export function shelf<T>(kind: string, version: number) {
  const keyOf = (name: string) => storageKey(`${kind}/${name}`);
  return {
    async all(): Promise<Map<string, T>> {
      const prefix = keyOf("");
      const records = await attempt("readonly", (store) => store.getAll(startingWith(prefix)));
      const usable = (records ?? []).filter((record) => record.version === version);
      return new Map(usable.map(({ key, data }) => [key.slice(prefix.length), data]));
    },
    put(name: string, data: T): void {
      const key = keyOf(name);
      attempt("readwrite", (store) => store.put({ key, version, data }));
    },
    remove(name: string): void {
      const key = keyOf(name);
      attempt("readwrite", (store) => store.delete(key));
    },
  };
}
