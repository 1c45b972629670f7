/** Watches the runtime as a whole: `<html data-python>`, stalls, and fetching the second stage ahead of need. */
import { computed, effect, signal } from "@preact/signals";
import { LAB_PARTS, python } from "./client";
import { Breakdown, downloading, isSingleFile, loadPart, transfer } from "./parts";

const STALL_MS = 20_000;
const PREFETCH_DELAY_MS = 1500;

/** True while the open lab has no answer yet. */
export const labIsWaiting = signal(false);

const stalled = signal(false);
const needed = computed(() => !python.up.value || labIsWaiting.value || python.busy.value);

/** A stall is reported, but the download goes on: on a crowded network it may yet arrive. */
export const trouble = computed(() => python.breakdown.value ?? (stalled.value ? new Breakdown("stalled") : null));
/** How much of the runtime has arrived, while something waits for it; else null. */
export const loading = computed(() => {
  const { done, wanted } = transfer.value;
  if (downloading.value) return needed.value ? done / wanted : null;
  return python.up.value ? null : 1;
});

export function watchPython(): void {
  const state = computed(() =>
    trouble.value ? "failed" : !python.up.value || labIsWaiting.value ? "loading" : "ready",
  );
  effect(() => {
    document.documentElement.dataset.python = state.value;
  });

  effect(() => {
    // Reading these starts the wait afresh on every sign of life.
    void [transfer.value, python.generation.value];
    stalled.value = false;
    if (loading.value === null) return;
    const timer = setTimeout(() => {
      stalled.value = true;
    }, STALL_MS);
    return () => clearTimeout(timer);
  });

  let prefetched = isSingleFile;
  effect(() => {
    if (prefetched || state.value !== "ready") return;
    prefetched = true;
    // A failure here is met again, and reported, when a lab needs the part.
    setTimeout(() => Promise.allSettled(LAB_PARTS.flatMap(loadPart)), PREFETCH_DELAY_MS);
  });
}
