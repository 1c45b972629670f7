/** The way back from the teacher's last removal or replacement. */
import { batch, signal } from "@preact/signals";
import type { Stored } from "../platform/state/storage";
import { Button } from "../platform/ui/Button";
import { Notice } from "../platform/ui/Notice";
import { drawn } from "../student/predictions/useExperiment";
import { t } from "./assignment/strings";

const last = signal<{ said: string; holds(): boolean; undo(): void } | null>(null);

/** Makes a change to these values. It can be undone until one of them changes again. */
export function undoably(said: string, kept: Stored<unknown>[], change: () => void): void {
  const before = kept.map(({ value }) => value);
  batch(change);
  const after = kept.map(({ value }) => value);
  last.value = {
    said,
    holds: () => kept.every(({ value }, place) => value === after[place]),
    undo: () => batch(() => kept.map((one, place) => (one.value = before[place]))),
  };
}

/** The click is answered first, since storing a whole school's hand-ins again takes a moment. */
async function undoLast(): Promise<void> {
  const offer = last.value;
  last.value = null;
  await drawn();
  offer?.undo();
}

export function UndoOffer() {
  if (!last.value?.holds()) return null;
  return (
    <Notice>
      {last.value.said} <Button label={t.undo()} testId="undo" onClick={undoLast} />
      <Button label="×" class="quiet" aria-label={t.close()} onClick={() => (last.value = null)} />
    </Notice>
  );
}
