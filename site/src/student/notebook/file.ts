/** The notebook as one file. Python states the format and checks it; saving works even when Python has failed. */
import type { NotebookEntry, NotebookFile } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { fromBase64 } from "../../platform/base64";
import { python, Refused } from "../../platform/python/client";
import { nextTask } from "../../platform/python/parts";
import { isObject } from "../../platform/state/checks";
import { type Entries, isLarge, keepOf } from "../../platform/state/entries";
import { isReadable } from "../../platform/state/storage";
import { newId, owner } from "../../platform/state/visit";
import { download } from "../../platform/ui/download";
import { contentsOf, filter, only } from "./contents";
import { t } from "./strings";
import { student } from "./student";

const MEGABYTES = limits.notebook.megabytes.max;
// A multiple of 3, so that the pieces' base64 can be joined.
const PIECE = 3 * 0x4000;

/** The file's JSON, cut where each of `files` goes as `{"$bytes": base64}`. */
function aroundBytes(notebook: NotebookFile): { texts: string[]; files: Uint8Array[] } {
  const [gap, files] = [newId(), [] as Uint8Array[]];
  const text = JSON.stringify(notebook, (_key, value) =>
    value instanceof Uint8Array && files.push(value) ? { $bytes: gap } : value,
  );
  return { texts: text.split(gap), files };
}

/** Written a piece at a time, so that a large file does not freeze the page. */
export async function packed(notebook: NotebookFile): Promise<Blob> {
  const { texts, files } = aroundBytes(notebook);
  const parts: Blob[] = [];
  for (const [index, between] of texts.entries()) {
    parts.push(new Blob([between]));
    for (let at = 0; at < files[index]?.length; at += PIECE) {
      parts.push(new Blob([btoa(String.fromCharCode.apply(null, files[index].subarray(at, at + PIECE) as never))]));
      await nextTask();
    }
  }
  return new Blob(parts);
}

function unpacked(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unpacked);
  if (!isObject(value)) return value;
  if (typeof value.$bytes === "string") return fromBase64(value.$bytes);
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, unpacked(inner)]));
}

export function entriesOf({ stored, shelved }: Pick<NotebookFile, "stored" | "shelved">): Entries {
  const all = Object.entries({ ...stored, ...shelved });
  return new Map(all.map(([name, entry]) => [name, { ...entry, data: unpacked(entry.data) }]));
}

export function fileOf(entries: Entries, saved = 0): NotebookFile {
  const file: NotebookFile = { format: "gatelab-notebook", version: 1, saved, stored: {}, shelved: {} };
  for (const [name, entry] of entries)
    file[isLarge(name) ? "shelved" : "stored"][name] = { ...entry, keep: keepOf(name, entry) } as NotebookEntry;
  return file;
}

/** Leaves out the largest data files until the notebook file is small enough to open again. */
function withinLimit(entries: Entries, saved: number): Entries {
  const { texts, files } = aroundBytes(fileOf(entries, saved));
  let size = files.reduce((sum, { length }) => sum + 4 * Math.ceil(length / 3), new Blob(texts).size);
  const leftOut = new Set<unknown>();
  for (const file of files.sort((a, b) => b.length - a.length)) {
    if (size <= MEGABYTES * 1e6) break;
    leftOut.add(file);
    size -= (4 * file.length) / 3;
  }
  return filter(entries, (_name, { data }) => !leftOut.has(data));
}

/** Named after the student, so that thirty of them sort in a folder. */
export async function saveNotebook({ withData, suffix = "" }: { withData: boolean; suffix?: string }): Promise<void> {
  const contents = await contentsOf(owner.value);
  const [wanted, saved] = [withData ? contents : only(contents, "work", "personal"), Date.now()];
  const kept = withinLimit(wanted, saved);
  const file = await packed(fileOf(kept, saved));
  const { number, name } = student.value;
  const parts = [number, name, t.fileName(), suffix].map((part) => part.replace(/[^\p{L}\p{N} -]/gu, "").trim());
  download(`${parts.filter(Boolean).join("_")}.json`, file, "application/json");
  if (file.size > MEGABYTES * 1e6) throw new Refused({ code: "stored.too_large", values: { limit: MEGABYTES } });
  if (kept.size < wanted.size) {
    throw new Refused({ code: "handin.data_left_out", values: { count: wanted.size - kept.size, limit: MEGABYTES } });
  }
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  await python.call("notebook.admit", { size: file.size });
  return new Uint8Array(await file.arrayBuffer());
}

/** A notebook file, or a pasted code. */
export async function readNotebook(file: Blob): Promise<{ entries: Entries; damaged: number }> {
  const notebook = await python.call("notebook.read", { content: await bytesOf(file) });
  const entries = entriesOf(notebook);
  return { entries, damaged: (notebook.damaged?.length ?? 0) + entries.size - filter(entries, isReadable).size };
}
