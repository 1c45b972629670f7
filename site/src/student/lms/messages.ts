/** What the tiny package's launcher and the hosted site say to each other. Old packages live on, so only add to it. */
import type { Report } from "./report";
import type { Receipt, Saved } from "./scorm";

export type FromSite = { gatelab: 1 } & ({ type: "hello" } | { type: "report"; report: Report });
/** Each report gets one `saved`, in order. Only a launcher that says `resends` repeats a lost commit. */
export type FromLauncher = { gatelab: 1 } & (
  | { type: "welcome"; saved: Saved | null; lessons: string[]; resends?: true }
  | ({ type: "saved" } & Receipt)
);

/** In the hosted site's URL, before the `#`: a launcher frames it. */
export const LAUNCHED = "lms";
