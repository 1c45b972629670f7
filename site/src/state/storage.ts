/** What a student keeps in this browser. Everything works without it, for as long as the tab is open. */
import { effect, signal } from "@preact/signals";

/** Whose work this is. An LMS sets it to the student's id, so that pupils who share a computer stay apart. */
export const owner = signal("");
/** False once the browser has refused to keep something. */
export const storageWorks = signal(true);

export const storageKey = (name: string): string => `gatelab:${encodeURIComponent(owner.value)}:${name}`;

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    storageWorks.value = false;
    return undefined;
  }
}

attempt((storage) => {
  storage.setItem("gatelab:probe", "");
  storage.removeItem("gatelab:probe");
});

/** Removes all of the current owner's values. This tab's copies stay in memory until it reloads. */
export function clearStored(): void {
  attempt((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(storageKey(""))) storage.removeItem(key);
  });
}

export type Stored<T> = { value: T };

/**
 * A value that survives a reload, saved as `{version, data}`. `upgrades[n]` turns data of version n + 1 into the next,
 * so the current version is one more than their number.
 */
export function stored<T>(name: string, fallback: T, upgrades: ((old: unknown) => unknown)[] = []): Stored<T> {
  const version = upgrades.length + 1;
  const current = signal(fallback);
  let fromNewerRelease = false;

  function read(): void {
    const key = storageKey(name);
    let saved: { version?: number; data?: unknown } | null = null;
    try {
      saved = JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      // Unreadable is the same as absent.
    }
    const found = saved?.version ?? 0;
    fromNewerRelease = found > version;
    const usable = found >= 1 && !fromNewerRelease;
    current.value = usable ? (upgrades.slice(found - 1).reduce((data, up) => up(data), saved?.data) as T) : fallback;
  }

  effect(read);
  addEventListener("storage", (event) => (event.key === null || event.key === storageKey(name)) && read());

  return {
    get value() {
      return current.value;
    },
    set value(data) {
      current.value = data;
      if (fromNewerRelease) storageWorks.value = false;
      else attempt((storage) => storage.setItem(storageKey(name), JSON.stringify({ version, data })));
    },
  };
}
