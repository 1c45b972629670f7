/** Asks Python to merge entries into a notebook, and writes its answer together with what undoes it. */
import * as v from "valibot";
import { python } from "../../platform/python/client";
import { type Entry, entryOf } from "../../platform/state/entries";
import { shelf } from "../../platform/state/shelf";
import { storedEntries } from "../../platform/state/storage";
import { inLms, owner, touch } from "../../platform/state/visit";
import { type Changes, type Contents, change, contentsOf, filter, SET_ASIDE } from "./contents";
import { bytesOf, entriesOf, fileOf, packed, plain } from "./file";

type Undo = { before: Changes; merged: Changes["stored"]; written: Record<string, number> };

const isChanges = v.array(v.tuple([v.string(), v.nullable(v.object({}))]));
const isBoth = v.object({ stored: isChanges, shelved: isChanges });
export const lastMerge = shelf<Undo>(SET_ASIDE, 2, {
  check: v.object({ before: isBoth, merged: isChanges, written: v.record(v.string(), v.number()) }),
});
/** Version 1 held the only copy of the texts that a merge had replaced. */
export const replacedEarlier = shelf<Changes>(SET_ASIDE, 1, { check: isBoth });

const present = (entries: Changes["stored"]) => new Map(entries.filter((pair): pair is [string, Entry] => !!pair[1]));
const bytes = async (contents: Contents) => bytesOf(await packed(fileOf(contents, 0)));

/** It returns how many texts differed, and so were both kept. */
export async function mergeInto(id: string, theirs: Contents, { undoable = true } = {}): Promise<number> {
  const mine = await contentsOf(id);
  // Python needs no large entry that only one side has.
  const inBoth = (name: string) => mine.shelved.has(name) && theirs.shelved.has(name);
  const needed = (name: string) => !name.includes("/") || inBoth(name) || inBoth(name.replace(/~\d+$/, ""));
  const [a, b] = [filter(mine, needed), filter(theirs, needed)];
  const answer = await python.call("notebook.merge", {
    mine: await bytes(a),
    theirs: await bytes(b),
    graded: inLms.value,
  });
  // Another tab may have written while Python was at work.
  if (JSON.stringify([...storedEntries(id)]) !== JSON.stringify([...mine.stored]))
    return mergeInto(id, theirs, { undoable });

  const stored = [...entriesOf(answer.stored)];
  const added = [...theirs.shelved].filter(([name]) => !needed(name));
  const shelved = [...added, ...entriesOf(answer.shelved)];
  const undo: Undo = {
    before: { stored: [...mine.stored], shelved: shelved.map(([name]) => [name, mine.shelved.get(name) ?? null]) },
    merged: stored,
    written: Object.fromEntries(shelved.map(([name, { at = 0 }]) => [name, at])),
  };
  if (undoable) shelved.push([`${SET_ASIDE}/merge`, entryOf(undo, 2)]);
  await change(id, { stored, shelved });
  touch(added.length > 0);
  return answer.kept_both;
}

/** What the student has changed since the merge stays. */
export async function undoMerge(): Promise<void> {
  const [undo, now] = [await lastMerge.get("merge"), await contentsOf(owner.value)];
  if (!undo) return;
  const stored = await python.call("notebook.undo_merge", {
    before: plain(present(undo.before.stored)),
    merged: plain(present(undo.merged)),
    now: plain(now.stored),
  });
  const shelved = undo.before.shelved.filter(([name]) => (now.shelved.get(name)?.at ?? 0) === undo.written[name]);
  await change(owner.value, { stored: Object.entries(stored), shelved: [...shelved, [`${SET_ASIDE}/merge`, null]] });
}

export async function bringBackReplaced(): Promise<number> {
  const { stored = [], shelved = [] } = (await replacedEarlier.get("")) ?? {};
  const keptBoth = await mergeInto(owner.value, { stored: present(stored), shelved: present(shelved) });
  await replacedEarlier.remove("");
  return keptBoth;
}
