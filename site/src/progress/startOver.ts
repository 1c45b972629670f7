/** Erases all that the present owner keeps in this browser. Other owners' work, and other sites', stays. */
import { storageKey } from "../state/storage";

const settled = (request: IDBRequest) =>
  new Promise((done, fail) => {
    request.onsuccess = done;
    request.onerror = fail;
  });

/** Emptied, not deleted: deleting waits for every tab to close the database. */
async function emptyDatabase(name: string): Promise<void> {
  const opening = indexedDB.open(name);
  await settled(opening);
  const database = opening.result;
  for (const store of Array.from(database.objectStoreNames)) {
    const transaction = database.transaction(store, "readwrite");
    transaction.objectStore(store).clear();
    await new Promise((done) => {
      transaction.oncomplete = transaction.onabort = done;
    });
  }
  database.close();
}

export async function startOver(): Promise<void> {
  const isOwn = (name = "") => name.startsWith(storageKey(""));
  const emptyDatabases = async () => {
    for (const { name = "" } of await indexedDB.databases()) if (isOwn(name)) await emptyDatabase(name);
  };
  const removeKeys = async () => {
    for (const key of Object.keys(localStorage).filter(isOwn)) localStorage.removeItem(key);
  };
  // Storage that the browser forbids holds nothing to erase.
  await Promise.allSettled([emptyDatabases(), removeKeys()]);
  // Only a reload surely clears the memory too: labs, opened files and Python's own state.
  location.reload();
}
