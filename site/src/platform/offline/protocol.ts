/** What the page asks the service worker. Tabs of an older deployment ask too, so only ever add to this. */
export type Question = { type: "status"; version: string } | { type: "take-over" };
/** `complete` is true once every file of the worker's deployment is stored. */
export type Status = { version: string; complete: boolean };
