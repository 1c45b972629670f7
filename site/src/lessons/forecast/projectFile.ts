/** The project file, and taking work in. Python states the format and checks it; this only turns bytes into text and back. */
import { batch } from "@preact/signals";
import type { ProjectFile, ProjectNotes } from "../../generated/labs";
import { ownName } from "../../lab/report/Cover";
import { python } from "../../platform/python/client";
import { nextNumber } from "../../platform/state/numbering";
import { newId } from "../../platform/state/visit";
import { download } from "../../platform/ui/download";
import { fromBase64 } from "../../student/notebook/file";
import { author } from "./describe";
import {
  epoch,
  experiments,
  filesInUse,
  focus,
  NO_FOCUS,
  NO_NOTES,
  notes,
  predicted,
  runs,
  shelves,
  write,
} from "./workspace";

export type Work = Omit<ProjectFile, "format" | "version" | "files"> & { files: Map<string, Uint8Array> };

export const NO_WORK: Work = {
  notes: NO_NOTES,
  focus: NO_FOCUS,
  runs: [],
  experiments: [],
  predicted: {},
  files: new Map(),
};

/** The browser does this off the main thread. */
const toBase64 = (bytes: Uint8Array) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ""));
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([bytes as BlobPart]));
  });

export function currentWork(): Work {
  const { source, file, run } = focus.value;
  const used = filesInUse();
  return {
    notes: notes.value,
    focus: { source, file, run },
    runs: runs.value,
    experiments: experiments.value,
    predicted: predicted.value,
    files: new Map([...shelves.files.items].filter(([key]) => used.has(key))),
  };
}

export const isEmpty = (work: Work): boolean =>
  work.runs.length + work.experiments.length + work.files.size === 0 && !Object.values(work.notes).some(Boolean);

/** Python hears of it only afterwards, so that work can be saved even when Python has failed. */
export async function saveProject(): Promise<void> {
  const work = currentWork();
  const named = new Set([work.focus, ...work.runs, ...work.experiments].map(({ file }) => file));
  const files = [...work.files]
    .filter(([key]) => named.has(key))
    .map(async ([key, bytes]) => [key, await toBase64(bytes)]);
  const project: ProjectFile = {
    format: "gatelab-project",
    version: 2,
    ...work,
    notes: { ...work.notes, author: author() },
    files: Object.fromEntries(await Promise.all(files)),
  };
  const content = new Blob([JSON.stringify(project)]);
  download("gatelab-project.json", content, "application/json");
  await python.call("forecast.project.admit", { size: content.size });
}

export async function readProject(file: File): Promise<Work> {
  await python.call("forecast.project.admit", { size: file.size });
  const content = new Uint8Array(await file.arrayBuffer());
  const { format: _, version: __, files, ...work } = await python.call("forecast.project.read", { content });
  if (work.notes.author === ownName()) work.notes.author = "";
  return { ...work, files: new Map(Object.entries(files).map(([key, text]) => [key, fromBase64(text)])) };
}

/** Adds those that are not there yet, each under its own number if that is free. */
function addNumbered<Item extends { id: string; number: number }>(
  shelf: { items: ReadonlyMap<string, Item>; put(id: string, item: Item): unknown },
  items: Item[],
): void {
  for (const item of items.filter(({ id }) => !shelf.items.has(id))) {
    const others = [...shelf.items.values()];
    const taken = others.some(({ number }) => number === item.number);
    shelf.put(item.id, taken ? { ...item, number: nextNumber([...others, ...items]) } : item);
  }
}

/** Where both have words under one heading, both are kept. */
function joinedNotes(theirs: ProjectNotes): ProjectNotes {
  const joined = Object.entries(notes.value).map(([name, mine]) => {
    const other = theirs[name as keyof ProjectNotes] ?? "";
    return [name, other.includes(mine) ? other : mine.includes(other) ? mine : `${mine}\n\n${other}`];
  });
  return Object.fromEntries(joined);
}

export function addWork(work: Work, newEpoch = epoch.value): void {
  batch(() => {
    for (const [key, bytes] of work.files) if (!shelves.files.items.has(key)) shelves.files.put(key, bytes);
    addNumbered(shelves.runs, work.runs);
    addNumbered(shelves.experiments, work.experiments);
    predicted.value = { ...work.predicted, ...predicted.value };
    write(joinedNotes(work.notes));
    const { source, file } = focus.value;
    const earlier = file && file !== work.focus.file ? { source, file } : undefined;
    shelves.focus.put("", { ...work.focus, earlier, epoch: newEpoch });
  });
}

/** The new epoch stops whatever is training in any tab, which would otherwise bring the old data back. */
export function replaceWork(work: Work): void {
  batch(() => {
    for (const shelf of Object.values(shelves)) for (const key of shelf.items.keys()) shelf.remove(key);
    predicted.value = {};
    write(NO_NOTES);
    addWork(work, newId());
  });
}
