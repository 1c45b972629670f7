/** What can be known of each notebook on this computer without opening it. */
import { untracked } from "@preact/signals";
import * as v from "valibot";
import { like } from "./checks";
import { keysUnder, readJson, writeJson } from "./disk";
import { prefixOf } from "./entries";

const BLANK = {
  /** What its owner signs in with. `lock` hashes the name and the PIN, and is empty without a PIN. */
  name: "",
  lock: "",
  /** On its owner's own computer it opens by itself. */
  own: false,
  /** A later visit has opened it, so marks with no owner may be two pupils'. */
  reopened: false,
  /** It has large results. */
  shelved: false,
  damaged: false,
  touched: 0,
  closed: 0,
};
export type Cover = typeof BLANK;

export const RELEASE_1_OWNER = "";
const COVER = "gatelab-notebook:";
// Every cover is padded to this, so that a full storage cannot refuse a name and leave its owner's files open to anyone.
const COVER_LENGTH = 256;
// The id in the key of a cover or of an entry. An LMS's ids hold its address, and so never match.
const OUTSIDE_LMS = /^gatelab(?:-notebook)?:([\w-]*)(?::[\w.-]+)?$/;
const isCover = like(BLANK);
const isVersion1 = like({ keeping: "", lock: "", shelved: false, touched: 0, closed: 0 });
const isNamed = v.object({ data: v.object({ name: v.string() }) });

export const isOwned = ({ name, lock, own }: Cover): boolean => Boolean(name || lock || own);

/** The name that the student has written inside. */
export function nameIn(id: string): string {
  const student = readJson(`${prefixOf(id)}student`);
  return v.is(isNamed, student) ? student.data.name.trim() : "";
}

/** A cover that is old, missing or damaged is made again from the name inside. */
export function coverOf(id: string): Cover {
  const found = readJson(COVER + id);
  if (v.is(isCover, found)) return found as Cover;
  const remade = { ...BLANK, name: nameIn(id) };
  if (!v.is(isVersion1, found)) return { ...remade, damaged: keysUnder(COVER).includes(COVER + id) };
  const { keeping, lock, shelved, touched, closed } = found as Cover & { keeping: string };
  return { ...remade, own: keeping === "own", lock, shelved, touched, closed };
}

export function changeCover(id: string, change: Partial<Cover>): void {
  const cover = { ...untracked(() => coverOf(id)), ...change, version: 2, room: "" };
  writeJson(COVER + id, { ...cover, room: "".padEnd(COVER_LENGTH - JSON.stringify(cover).length) });
}

/** The last used first. An LMS's notebooks open only there. */
export function covers(): (Cover & { id: string })[] {
  const ids = keysUnder("gatelab").flatMap((key) => OUTSIDE_LMS.exec(key)?.[1] ?? []);
  return [...new Set(ids)].map((id) => ({ ...coverOf(id), id })).sort((a, b) => b.touched - a.touched);
}
