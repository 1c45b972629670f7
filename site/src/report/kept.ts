import { useSignalEffect } from "@preact/signals";
import type { Report } from "../generated/labs";
import { shelf } from "../state/shelf";

const REST_MS = 400;

const reports = shelf<Report>("report", 1);
const timers = new Map<string, ReturnType<typeof setTimeout>>();

async function keep(lab: string, report: Report | null): Promise<void> {
  if (JSON.stringify((await reports.get(lab)) ?? null) === JSON.stringify(report)) return;
  await (report ? reports.put(lab, report) : reports.remove(lab));
}

/**
 * Keeps the notebook's copy of a lab's report current, for the hand-in. `read` gives null while the report holds
 * nothing of the student's own, and undefined while that is not known yet.
 */
export function useKeptReport(lab: string, read: () => Report | null | undefined): void {
  useSignalEffect(() => {
    const report = read();
    // The timer outlives the figure, so that leaving the page loses no last words.
    clearTimeout(timers.get(lab));
    if (report !== undefined) timers.set(lab, setTimeout(keep, REST_MS, lab, report));
  });
}
