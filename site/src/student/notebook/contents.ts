/** A whole notebook as plain entries: reading one, erasing one, and merging one into the open notebook. */

import { batch } from "@preact/signals";
import * as v from "valibot";
import { isObject } from "../../platform/state/checks";
import { type Entries, type Entry, entryOf, type Keep, keepOf } from "../../platform/state/entries";
import { shelf, shelvedEntries, writeShelved } from "../../platform/state/shelf";
import { mergeEntries, storedEntries, writeEntry } from "../../platform/state/storage";
import { inLms, owner, touch } from "../../platform/state/visit";
import { isAnswers, joinMarks, type Marks, NO_ANSWERS, recordOf } from "../progress/answers";
import { formatRecord } from "../progress/record";
import type { Student } from "./student";

export type Contents = { stored: Entries; shelved: Entries };
/** Null removes an entry. */
type Changes = Record<keyof Contents, [name: string, entry: Entry | null][]>;

const SET_ASIDE = "set-aside";
const isPersonal = ({ stored, shelved }: Changes) =>
  [...stored, ...shelved].some(([name, entry]) => entry && keepOf(name, entry) !== "work");
const isChanges = v.array(v.tuple([v.string(), v.nullable(v.object({}))]));
/** What the last merge replaced. */
export const setAside = shelf<Changes>(SET_ASIDE, 1, {
  keep: (changes) => (isPersonal(changes) ? "personal" : "work"),
  check: v.object({ stored: isChanges, shelved: isChanges }),
});

function filter({ stored, shelved }: Contents, wanted: (name: string, entry: Entry) => boolean): Contents {
  const some = (entries: Entries) => new Map([...entries].filter(([name, entry]) => wanted(name, entry)));
  return { stored: some(stored), shelved: some(shelved) };
}

export const only = (contents: Contents, ...keeps: Keep[]): Contents =>
  filter(contents, (name, entry) => keeps.includes(keepOf(name, entry)));

const everything = async (id: string): Promise<Contents> => ({
  shelved: await shelvedEntries(id),
  stored: storedEntries(id),
});

export const contentsOf = async (id: string): Promise<Contents> =>
  filter(await everything(id), (name) => !name.startsWith(`${SET_ASIDE}/`));

/** Release 1 knew the student only as the author of a forecast. */
export function studentIn(entries: Entries): Student {
  const text = (name: string, field: string) => {
    const data = entries.get(name)?.data;
    return isObject(data) && typeof data[field] === "string" ? data[field] : "";
  };
  return { name: text("student", "name") || text("forecast-notes", "author"), number: text("student", "number") };
}

async function apply(id: string, { stored, shelved }: Changes): Promise<void> {
  await Promise.all(shelved.map(([name, entry]) => writeShelved(id, name, entry)));
  batch(() => {
    for (const [name, entry] of stored) writeEntry(id, name, entry);
  });
}

export async function erase(id: string, ...keeps: Keep[]): Promise<void> {
  const { stored, shelved } = only(await everything(id), ...keeps);
  const removals = (entries: Entries) => [...entries.keys()].map((name): [string, null] => [name, null]);
  await apply(id, { stored: removals(stored), shelved: removals(shelved) });
}

/** Changes the open notebook, and sets aside the changes that undo it. */
async function change(changes: Changes, before: Contents): Promise<void> {
  const inverse = (part: keyof Contents): Changes["stored"] =>
    changes[part].map(([name]) => [name, before[part].get(name) ?? null]);
  touch({ personal: isPersonal(changes) });
  setAside.put("", { stored: inverse("stored"), shelved: inverse("shelved") });
  await apply(owner.value, changes);
}

function marksIn(entries: Entries): Marks | null {
  const [record, answers] = [recordOf(entries.get("progress")), entries.get("answers")?.data];
  return record && { record, answers: v.is(isAnswers, answers) ? (answers as Marks["answers"]) : NO_ANSWERS };
}

function joinedMarks(mine: Entries, other: Entries): Changes["stored"] {
  const [a, b] = [marksIn(mine), marksIn(other)];
  if (!b) return [];
  const { record, answers } = a ? joinMarks(a, b) : b;
  return Object.entries({ progress: formatRecord(record), answers }).map(([name, data]) => [
    name,
    entryOf(data, 1, "work"),
  ]);
}

/** Adds to the open notebook. Inside an LMS no marks come in, since they would become a grade. */
export async function absorb(incoming: Contents): Promise<void> {
  const mine = await contentsOf(owner.value);
  const others = filter(incoming, (name) => !["progress", "answers", `${SET_ASIDE}/`].includes(name));
  const merged = (part: keyof Contents): Changes["stored"] =>
    [...others[part]].flatMap(([name, entry]) => {
      const old = mine[part].get(name);
      const next = old ? mergeEntries(name, old, entry) : entry;
      return next === old ? [] : [[name, next]];
    });
  const marks = inLms.value ? [] : joinedMarks(mine.stored, incoming.stored);
  await change({ stored: [...merged("stored"), ...marks], shelved: merged("shelved") }, mine);
}

/** An exchange, so that what was done since the merge is not lost either. */
export async function undoMerge(): Promise<void> {
  const changes = await setAside.get("");
  if (changes) await change(changes, await contentsOf(owner.value));
}
