import { useSignal, useSignalEffect } from "@preact/signals";
import type { NotebookFile } from "../../generated/labs";
import { databaseChanges } from "../../platform/state/database";
import type { Entries } from "../../platform/state/entries";
import { storedEntries } from "../../platform/state/storage";
import { owner } from "../../platform/state/visit";
import { contentsOf } from "./contents";
import { fileOf } from "./file";

/** The open notebook as it stands, with only its reports among the large entries filled in. */
export function useOutline(): NotebookFile | null {
  const large = useSignal<Entries | null>(null);
  useSignalEffect(() => {
    let wanted = databaseChanges.value >= 0;
    contentsOf(owner.value).then(({ shelved }) => {
      for (const [name, entry] of shelved) if (!name.startsWith("report/")) shelved.set(name, { ...entry, data: null });
      if (wanted) large.value = shelved;
    });
    return () => {
      wanted = false;
    };
  });
  const opened = useSignal(Date.now());
  const stored = storedEntries(owner.value);
  const saved = Math.max(opened.value, ...[...stored.values()].map(({ at }) => at ?? 0));
  return large.value && fileOf({ stored, shelved: large.value }, saved);
}
