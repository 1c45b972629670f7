/** The way back from the teacher's last removal or replacement. */
import { batch, type Signal, signal } from "@preact/signals";
import { Notice } from "../platform/ui/Notice";
import { t } from "./assignment/strings";

const last = signal<{ said: string; undo(): void } | null>(null);

/** Makes a change to these signals. It can be undone until one of them changes again. */
export function undoably(
  said: string,
  signals: Pick<Signal<unknown>, "value" | "subscribe">[],
  change: () => void,
): void {
  const before = signals.map(({ value }) => value);
  batch(change);
  const after = signals.map(({ value }) => value);
  const offer = { said, undo: () => batch(() => signals.map((one, place) => (one.value = before[place]))) };
  last.value = offer;
  const stops: (() => void)[] = signals.map((one, place) =>
    one.subscribe((value) => {
      if (value === after[place]) return;
      for (const stop of stops) stop();
      if (last.peek() === offer) last.value = null;
    }),
  );
}

export function UndoOffer() {
  if (!last.value) return null;
  return (
    <div class="class-undo">
      <Notice>
        {last.value.said}{" "}
        <button type="button" data-testid="undo" onClick={last.value.undo}>
          {t.undo()}
        </button>
        <button type="button" class="quiet" aria-label={t.close()} onClick={() => (last.value = null)}>
          ×
        </button>
      </Notice>
    </div>
  );
}
