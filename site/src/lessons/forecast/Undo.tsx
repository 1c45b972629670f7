/** The way back from the last thing that was removed or replaced. It lasts until the page is reloaded. */
import { signal } from "@preact/signals";
import { owner } from "../../platform/state/storage";
import { epoch } from "./workspace";

const last = signal<{ label(): string; undo(): void; work: string } | null>(null);

/** Another notebook, or work that another tab has cleared since, must not get it back. */
const work = () => `${owner.value} ${epoch.value}`;

export function offerUndo(label: () => string, undo: () => void): void {
  last.value = { label, undo, work: work() };
}

export function Undo() {
  const offer = last.value;
  if (offer?.work !== work()) return null;
  const onClick = () => {
    last.value = null;
    offer.undo();
  };
  return (
    <button type="button" class="bench-back" data-testid="undo" onClick={onClick}>
      {offer.label()}
    </button>
  );
}
