/** What `stored` and `shelf` share: the form of a notebook's entries, and what their modules declare about them. */
import { isObject } from "./checks";

/**
 * What an entry holds. `work`: marks and results, which tell nothing about the student. `personal`: a name, words or
 * code, which is kept only in a notebook with an owner. `data`: a raw file, personal too, and left out of a hand-in
 * unless asked for. `device`: a setting of this browser, which is in no notebook.
 */
export type Keep = "work" | "personal" | "data" | "device";
/** `at` is when it was written. Release 1 wrote neither that nor `keep`. */
export type Entry = { version: number; data: unknown; keep?: Keep; at?: number };
export type Entries = Map<string, Entry>;
/** By name or by key. Null removes an entry. */
export type Changes = [string, Entry | null][];
/** `personal` unless it says otherwise. */
export type Keeps<T> = Keep | ((data: T) => Keep);

export const isEntry = (entry: unknown): entry is Entry =>
  isObject(entry) && Number.isFinite(entry.version) && "data" in entry;

/** A large entry is named `KIND/NAME`. A notebook's prefix holds no slash, so this serves for keys too. */
export const isLarge = (name: string): boolean => name.includes("/");

export const prefixOf = (owner: string): string => `gatelab:${encodeURIComponent(owner)}:`;

export function entryOf<T>(data: T, version: number, keep: Keeps<T> = "personal"): Entry {
  return { version, data, keep: typeof keep === "string" ? keep : keep(data), at: Date.now() };
}

// What release 1 stored that is not `personal`.
const RELEASE_1: Record<string, Keep> = {
  progress: "work",
  "race-tallies": "work",
  "forecast-file": "data",
  "public-address": "device",
};

export const keepOf = (name: string, entry: Entry): Keep => entry.keep ?? RELEASE_1[name.split("/")[0]] ?? "personal";
