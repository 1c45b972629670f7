/** `localStorage` as signals that all tabs share. What the browser refuses stays in memory, and is offered again. */
import { batch, type Signal, signal } from "@preact/signals";

const cells = new Map<string, Signal<string | null>>();
const refused = new Set<string>();
const heldBack = new Set<string>();
const keyChanges = signal(0);

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function save(key: string, text: string | null): boolean | undefined {
  return attempt((storage) => {
    if (text === null) storage.removeItem(key);
    else storage.setItem(key, text);
    return true;
  });
}

const load = (key: string) => attempt((storage) => storage.getItem(key)) ?? null;

/** False while something is in memory alone. */
export const diskWorks = signal(Boolean(save("gatelab:probe", "") && save("gatelab:probe", null)));

function cell(key: string): Signal<string | null> {
  if (!cells.has(key)) cells.set(key, signal(load(key)));
  return cells.get(key) as Signal<string | null>;
}

function show(key: string, text: string | null): void {
  batch(() => {
    const held = cell(key);
    if (held.peek() === null || text === null || held.peek() === text) keyChanges.value = keyChanges.peek() + 1;
    held.value = text;
  });
}

/** Unreadable is the same as absent. */
export function readJson(key: string): unknown {
  const text = cell(key).value;
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Null removes the key. `memoryOnly` spares what the disk holds. */
export function writeJson(key: string, value: unknown, memoryOnly = false): void {
  batch(() => {
    show(key, value === null ? null : JSON.stringify(value));
    if (value === null) heldBack.delete(key);
    if (memoryOnly) heldBack.add(key);
    if (!heldBack.has(key)) refused.add(key);
    for (const one of refused) if (save(one, cell(one).peek())) refused.delete(one);
    diskWorks.value = refused.size + heldBack.size === 0;
  });
}

export function keysUnder(prefix: string): string[] {
  void keyChanges.value;
  const keys = new Set([...(attempt(Object.keys) ?? []), ...refused]);
  return [...keys].filter((key) => key.startsWith(prefix) && cell(key).value !== null);
}

function refresh(keys: string[]): void {
  batch(() => {
    for (const key of keys) if (!refused.has(key) && !heldBack.has(key)) show(key, load(key));
  });
}

addEventListener("storage", ({ key }) => refresh(key === null ? [...cells.keys()] : [key]));
// A page that Back revives has missed the other tabs' changes.
addEventListener("pageshow", ({ persisted }) => persisted && refresh([...cells.keys()]));
