/** Asks Python to merge entries into a notebook, and writes its answer together with what undoes it. */
import * as v from "valibot";
import { python } from "../../platform/python/client";
import { isObject } from "../../platform/state/checks";
import { type Changes, type Entries, type Entry, entryOf, isEntry, isLarge } from "../../platform/state/entries";
import { shelf } from "../../platform/state/shelf";
import { isReadable, storedEntries } from "../../platform/state/storage";
import { inLms, owner, touch } from "../../platform/state/visit";
import { change, contentsOf, filter, keep, outlineOf, SET_ASIDE } from "./contents";
import { bytesOf, entriesOf, fileOf, packed } from "./file";

const isEntries = v.map(v.string(), v.custom(isEntry));
const isChanges = v.array(v.tuple([v.string(), v.unknown()]));

/** The entries that the last merge replaced, and the outline of those that it wrote. */
export const lastMerge = shelf<{ replaced: Entries; written: Entries }>(SET_ASIDE, 2, {
  check: v.object({ replaced: isEntries, written: isEntries }),
});
/** Version 1 held the only copy of the texts that a merge had replaced. */
export const replacedEarlier = shelf<{ stored: Changes; shelved: Changes }>(SET_ASIDE, 1, {
  check: v.object({ stored: isChanges, shelved: isChanges }),
});

const asBytes = async (entries: Entries) => bytesOf(await packed(fileOf(entries)));

/** It returns how many texts differed, and so were both kept. */
export async function mergeInto(
  id: string,
  offered: Entries,
  { undoable = true, refusable = true } = {},
): Promise<number> {
  // Joined with a damaged entry, the student's own would become unreadable too.
  const [mine, theirs] = [await contentsOf(id), filter(offered, isReadable)];
  const small = () => JSON.stringify([...storedEntries(id)]);
  const smallBefore = small();
  // Python needs no large entry that only one side has.
  const inBoth = (name: string) => mine.has(name) && theirs.has(name);
  const needed = (name: string) => !isLarge(name) || inBoth(name) || inBoth(name.replace(/~\d+$/, ""));
  const answer = await python.call("notebook.merge", {
    mine: await asBytes(filter(mine, needed)),
    theirs: await asBytes(filter(theirs, needed)),
    graded: inLms.value,
  });
  // Another tab may have written while Python was at work.
  if (small() !== smallBefore) return mergeInto(id, theirs, { undoable, refusable });

  const written = new Map([...filter(theirs, (name) => !needed(name)), ...entriesOf(answer)]);
  const undo = entryOf({ replaced: filter(mine, (name) => written.has(name)), written: outlineOf(written) }, 2);
  await (refusable ? change : keep)(id, undoable ? [...written, [`${SET_ASIDE}/merge`, undo]] : [...written]);
  if (id === owner.value) touch([...written.keys()].some(isLarge));
  return answer.kept_both;
}

/** What the student has changed since the merge stays, and so does a data file that such work names. */
export async function undoMerge(): Promise<void> {
  const [undo, now] = [await lastMerge.get("merge"), await contentsOf(owner.value)];
  if (!undo) return;
  const { replaced, written } = undo;
  const [before, merged, current] = [replaced, written, now].map((entries) => fileOf(entries).stored);
  const small = await python.call("notebook.undo_merge", { before, merged, now: current });

  const untouched = filter(written, (name, { at }) => isLarge(name) && now.get(name)?.at === at);
  const staying = [...filter(now, (name) => !untouched.has(name)).values()];
  const inUse = (name: string) =>
    staying.some(({ data }) => isObject(data) && data.file && name.endsWith(`/${data.file}`));
  const large: Changes = [...filter(untouched, (name) => !inUse(name))].map(([name]) => [
    name,
    replaced.get(name) ?? null,
  ]);
  await change(owner.value, [...Object.entries(small), ...large, [`${SET_ASIDE}/merge`, null]]);
}

/** It cannot be undone, since that would drop the only copy. */
export async function bringBackReplaced(): Promise<number> {
  const { stored = [], shelved = [] } = (await replacedEarlier.get("")) ?? {};
  const entries = new Map([...stored, ...shelved].filter((pair): pair is [string, Entry] => isEntry(pair[1])));
  const keptBoth = await mergeInto(owner.value, entries, { undoable: false });
  await replacedEarlier.remove("");
  return keptBoth;
}
