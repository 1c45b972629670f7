/** A whole notebook as plain entries: reading it, and changing many entries at once. */
import { Refused } from "../../platform/python/client";
import { readUnder, writeTogether } from "../../platform/state/database";
import { writeAll } from "../../platform/state/disk";
import { type Entries, type Entry, type Keep, keepOf, prefixOf } from "../../platform/state/entries";
import { storedEntries, storedKey } from "../../platform/state/storage";

export type Contents = { stored: Entries; shelved: Entries };
/** Null removes an entry. */
export type Changes = Record<keyof Contents, [name: string, entry: Entry | null][]>;

/** The kind of entry that undoes a merge. It stays on this computer. */
export const SET_ASIDE = "set-aside";

export function filter({ stored, shelved }: Contents, wanted: (name: string, entry: Entry) => boolean): Contents {
  const some = (entries: Entries) => new Map([...entries].filter(([name, entry]) => wanted(name, entry)));
  return { stored: some(stored), shelved: some(shelved) };
}

export const only = (contents: Contents, ...keeps: Keep[]): Contents =>
  filter(contents, (name, entry) => keeps.includes(keepOf(name, entry)));

const everything = async (id: string): Promise<Contents> => ({
  shelved: await readUnder(prefixOf(id)),
  stored: storedEntries(id),
});

export const contentsOf = async (id: string): Promise<Contents> =>
  filter(await everything(id), (name) => !name.startsWith(`${SET_ASIDE}/`));

/** Makes all the changes, or refuses and makes none. */
export async function change(id: string, { stored, shelved }: Changes): Promise<void> {
  const undo = writeAll(stored.map(([name, entry]) => [storedKey(id, name), entry]));
  if (undo && (await writeTogether(shelved.map(([name, entry]) => [prefixOf(id) + name, entry])))) return;
  undo?.();
  throw new Refused({ code: "handin.no_room", values: {} });
}

export async function erase(id: string): Promise<void> {
  const { stored, shelved } = await everything(id);
  const removals = (entries: Entries) => [...entries.keys()].map((name): [string, null] => [name, null]);
  await change(id, { stored: removals(stored), shelved: removals(shelved) });
}
