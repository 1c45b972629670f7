/** `localStorage` as signals that all tabs share. What the browser refuses stays in memory, and is offered again. */
import { batch, type Signal, signal } from "@preact/signals";
import { tried } from "../tried";

const cells = new Map<string, Signal<string | null>>();
const refused = new Set<string>();
const heldBack = new Set<string>();
const keyChanges = signal(0);

const save = (key: string, text: string | null) =>
  tried(() => {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  });
const load = (key: string) => tried(() => localStorage.getItem(key)) ?? null;

/** False where the browser forbids storage, as against having no room left. */
export const diskExists = tried(() => localStorage.length) !== undefined;
/** False while something is in memory alone. */
export const diskWorks = signal(Boolean(save("gatelab-probe", "") && save("gatelab-probe", null)));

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

export const readText = (key: string): string | null => cell(key).value;

/** Unreadable is the same as absent. */
export function readJson(key: string): unknown {
  return tried(() => JSON.parse(readText(key) ?? "null")) ?? null;
}

function offerAgain(): void {
  for (const key of refused) if (save(key, cell(key).peek())) refused.delete(key);
  diskWorks.value = refused.size + heldBack.size === 0;
}

/** Null removes the key. `memoryOnly` spares what the disk holds. */
export function writeText(key: string, text: string | null, memoryOnly = false): void {
  batch(() => {
    show(key, text);
    if (text === null) heldBack.delete(key);
    if (memoryOnly) heldBack.add(key);
    if (!heldBack.has(key)) refused.add(key);
    offerAgain();
  });
}

export const writeJson = (key: string, value: unknown, memoryOnly = false): void =>
  writeText(key, value === null ? null : JSON.stringify(value), memoryOnly);

/** Writes all of them or none. It returns an undo function, or null if there was no room. */
export function writeAll(values: [key: string, value: unknown][]): (() => void) | null {
  const before = values.map(([key]) => ({ key, shown: cell(key).peek(), kept: load(key), was: refused.has(key) }));
  function undo(): void {
    // Removing first makes room for all that was there.
    for (const { key } of before) save(key, null);
    for (const { key, shown, kept, was } of before) {
      save(key, kept);
      show(key, shown);
      if (!was) refused.delete(key);
    }
    diskWorks.value = refused.size + heldBack.size === 0;
  }
  return batch(() => {
    for (const [key, value] of values) writeJson(key, value);
    // The last may have made room for an earlier one.
    offerAgain();
    if (!diskExists || !values.some(([key]) => refused.has(key))) return () => batch(undo);
    undo();
    return null;
  });
}

export function keysUnder(prefix: string): string[] {
  void keyChanges.value;
  const keys = new Set([...(tried(() => Object.keys(localStorage)) ?? []), ...refused, ...heldBack]);
  return [...keys].filter((key) => key.startsWith(prefix) && cell(key).value !== null);
}

function refresh(keys: string[]): void {
  batch(() => {
    for (const key of keys) if (!refused.has(key) && !heldBack.has(key)) show(key, load(key));
  });
}

addEventListener("storage", ({ key }) => refresh(key === null ? [...cells.keys()] : [key]));
for (const type of ["storage", "pagehide"]) addEventListener(type, () => refused.size > 0 && offerAgain());
// A page that Back revives has missed the other tabs' changes.
addEventListener("pageshow", ({ persisted }) => persisted && refresh([...cells.keys()]));
