/** A page that Moodle serves shares its `localStorage`, which Moodle empties whenever its caches have been purged. */
import { effect } from "@preact/signals";
import { databaseWorks, readUnder, writeTogether } from "./database";
import { keysUnder, readText, writeJson, writeText } from "./disk";
import { type Changes, entryOf } from "./entries";

// It begins the key of each copy. In `localStorage`, its absence tells of a sweep.
const SPARE = "gatelab-spare/";

/** Keeps a copy of every notebook's cover and small entries in IndexedDB, and puts back those that were swept away. */
export async function keepSpare(): Promise<void> {
  let spare = new Map([...(await readUnder(SPARE))].map(([key, { data }]) => [key, data as string | null]));
  if (!databaseWorks.peek()) return;
  effect(() => {
    const kept = new Map(["gatelab:", "gatelab-notebook:"].flatMap(keysUnder).map((key) => [key, readText(key)]));
    if (keysUnder(SPARE).length === 0) {
      for (const [key, text] of spare) if (!kept.has(key)) writeText(key, text);
      writeJson(SPARE, true);
      return;
    }
    const changed = [...new Set([...spare.keys(), ...kept.keys()])].filter((key) => spare.get(key) !== kept.get(key));
    const changes: Changes = changed.map((key) => [SPARE + key, kept.has(key) ? entryOf(kept.get(key), 1) : null]);
    spare = kept;
    if (changes.length > 0) writeTogether(changes);
  });
}
