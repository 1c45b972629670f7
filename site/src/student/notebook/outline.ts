import { useSignal, useSignalEffect } from "@preact/signals";
import type { NotebookFile } from "../../generated/labs";
import { databaseChanges } from "../../platform/state/database";
import { type Entries, isLarge } from "../../platform/state/entries";
import { storedEntries } from "../../platform/state/storage";
import { owner } from "../../platform/state/visit";
import { contentsOf, filter, outlineOf } from "./contents";
import { fileOf } from "./file";

/** The outline of the open notebook as it stands. */
export function useOutline(): NotebookFile | null {
  const large = useSignal<Entries | null>(null);
  useSignalEffect(() => {
    let wanted = databaseChanges.value >= 0;
    contentsOf(owner.value).then((entries) => {
      if (wanted) large.value = outlineOf(filter(entries, isLarge));
    });
    return () => {
      wanted = false;
    };
  });
  const opened = useSignal(Date.now());
  const small = storedEntries(owner.value);
  const saved = Math.max(opened.value, ...[...small.values()].map(({ at }) => at ?? 0));
  return large.value && fileOf(new Map([...small, ...large.value]), saved);
}
