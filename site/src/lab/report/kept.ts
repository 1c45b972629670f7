import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Report } from "../../generated/labs";
import { shelf } from "../../platform/state/shelf";

const REST_MS = 400;

const reports = shelf<Report>("report", 1);

/**
 * Keeps the notebook's copy of a lab's report current, for the hand-in. `read` gives null while the report holds
 * nothing of the student's own, and undefined while that is not known yet.
 */
export function useKeptReport(lab: string, read: () => Report | null | undefined): void {
  const unwritten = useRef<Report | null | undefined>(undefined);
  function write() {
    const report = unwritten.current;
    unwritten.current = undefined;
    if (report) reports.put(lab, report);
    else if (report === null) reports.remove(lab);
  }
  useLayoutEffect(() => {
    const stop = effect(() => {
      unwritten.current = read();
      const timer = setTimeout(write, REST_MS);
      return () => clearTimeout(timer);
    });
    addEventListener("pagehide", write);
    return () => {
      stop();
      removeEventListener("pagehide", write);
      write();
    };
  }, []);
}
