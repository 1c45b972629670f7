/** A whole notebook as plain entries, small and large: reading it, and changing many entries at once. */
import { Refused } from "../../platform/python/client";
import { readUnder, write, writeTogether } from "../../platform/state/database";
import { writeAll, writeJson } from "../../platform/state/disk";
import type { Changes, Entries, Entry, Keep } from "../../platform/state/entries";
import { isLarge, keepOf, prefixOf } from "../../platform/state/entries";
import { storedEntries, storedKey } from "../../platform/state/storage";

/** The kind of entry that undoes a merge. It stays on this computer. */
export const SET_ASIDE = "set-aside";

export const filter = (entries: Entries, wanted: (name: string, entry: Entry) => boolean): Entries =>
  new Map([...entries].filter(([name, entry]) => wanted(name, entry)));

export const only = (entries: Entries, ...keeps: Keep[]): Entries =>
  filter(entries, (name, entry) => keeps.includes(keepOf(name, entry)));

/** Of the large entries, only the reports keep their data. */
export function outlineOf(entries: Entries): Entries {
  const isEmptied = (name: string) => isLarge(name) && !name.startsWith("report/");
  return new Map([...entries].map(([name, entry]) => [name, isEmptied(name) ? { ...entry, data: null } : entry]));
}

async function everything(id: string): Promise<Entries> {
  const large = await readUnder(prefixOf(id));
  return new Map([...storedEntries(id), ...large]);
}

/** A teacher's class is left out too, so that grades never enter a notebook file. */
export const contentsOf = async (id: string): Promise<Entries> =>
  filter(await everything(id), (name) => !name.startsWith(`${SET_ASIDE}/`) && !name.startsWith("class-"));

/** Writes each entry as typing does: one that finds no room stays in memory, and the page says so. */
export function keep(id: string, changes: Changes): void {
  for (const [name, entry] of changes) (isLarge(name) ? write : writeJson)(storedKey(id, name), entry);
}

/** Makes all the changes, or refuses and makes none. */
export async function change(id: string, changes: Changes): Promise<void> {
  const byKey: Changes = changes.map(([name, entry]) => [storedKey(id, name), entry]);
  const undo = writeAll(byKey.filter(([key]) => !isLarge(key)));
  if (undo && (await writeTogether(byKey.filter(([key]) => isLarge(key))))) return;
  undo?.();
  throw new Refused({ code: "handin.no_room", values: {} });
}

export async function erase(id: string): Promise<void> {
  const removals: Changes = [...(await everything(id))].map(([name]) => [name, null]);
  await change(id, removals);
}
