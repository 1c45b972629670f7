/** The full package shares Moodle's `localStorage`, which Moodle empties whenever its caches have been purged. */
import { effect } from "@preact/signals";
import { isObject } from "../../platform/state/checks";
import { readOne, writeTogether } from "../../platform/state/database";
import { keysUnder, readJson, writeJson } from "../../platform/state/disk";
import { entryOf } from "../../platform/state/entries";

/** Keeps a copy of a student's small entries, of all attempts, in IndexedDB, and puts back those that were swept away. */
export async function keepSpare(id: string): Promise<void> {
  // It names the copy, and in `localStorage` its absence tells of a sweep.
  const key = `gatelab-spare:${encodeURIComponent(id)}`;
  const wasSwept = () => !keysUnder(key).includes(key);
  const found = wasSwept() ? (await readOne(key))?.data : null;
  let spare = isObject(found) ? found : {};
  effect(() => {
    const keys = [":", "%20"].flatMap((next) => keysUnder(`gatelab:${encodeURIComponent(id)}${next}`));
    if (wasSwept()) {
      for (const [lost, entry] of Object.entries(spare)) if (!keys.includes(lost)) writeJson(lost, entry);
      writeJson(key, true);
    } else {
      spare = Object.fromEntries(keys.map((kept) => [kept, readJson(kept)]));
      writeTogether([[key, entryOf(spare, 1)]]);
    }
  });
}
