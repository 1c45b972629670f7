/** What the tiny package's launcher and the hosted site say to each other. Old packages live on, so only add to it. */
import type { Report, Saved } from "./scorm";

export type FromSite = { gatelab: 1 } & ({ type: "hello" } | { type: "report"; report: Report });
export type FromLauncher = { gatelab: 1 } & (
  | { type: "welcome"; saved: Saved | null; lessons: string[] }
  | { type: "saved"; ok: boolean }
);

/** In the hosted site's URL, before the `#`: a launcher frames it. */
export const LAUNCHED = "lms";
