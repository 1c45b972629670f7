/** The student's data, runs, comparisons and notes. They live in the notebook, so every tab sees the same. */

import { batch, computed, effect, untracked } from "@preact/signals";
import * as v from "valibot";
import type { CellsCompared, ClassifierRun, ClassifierSummary, LabelledSource } from "../../generated/labs";
import { fileDataset, NO_BYTES } from "../../lab/data/dataset";
import { pasteKey } from "../../lab/data/pastes";
import { nextNumber } from "../../platform/state/numbering";
import { shelf } from "../../platform/state/shelf";
import { stored } from "../../platform/state/storage";
import { language } from "../../platform/state/words";
import { type Asked, adoptSettings, CELLS, SAMPLES, settings } from "./settings";

/** Spread it into a call's arguments. Typed or pasted text is a file with no name. */
export type Labelled = { source: LabelledSource; data: Uint8Array };
/** Data as it is kept: `file` is the key of its bytes, or "" for a sample. */
export type Place = { source: LabelledSource; file: string };
export type Summary = ClassifierSummary;
/** `loaded` names the file that its model came from. Such a run has no summary until it is scored. */
export type Run = Place & ClassifierRun & { id: string; number: number; model: Uint8Array; loaded?: string };
export type ScoredRun = Run & { summary: Summary; overview: NonNullable<Run["overview"]> };
export type Comparison = Place & { asked: Asked; summary: CellsCompared["summary"] };

const place = { file: v.string(), source: v.object({ kind: v.string(), name: v.string(), choices: v.object({}) }) };
const isAsked = v.object({ cell: v.string(), units: v.number(), seed: v.number(), rate: v.number() });
const findings = v.array(v.object({ code: v.string(), values: v.object({}) }));
const isSummary = v.object({
  classes: v.array(v.string()),
  sizes: v.object({}),
  test: v.object({ accuracy: v.number(), confusion: v.array(v.array(v.number())) }),
  baselines: v.object({}),
  curve: v.array(v.object({})),
  mistakes: v.array(v.object({})),
  showcase: v.array(v.object({})),
  findings,
});
const isRun = v.object({
  ...place,
  id: v.string(),
  number: v.number(),
  model: v.instance(Uint8Array),
  kind: v.string(),
  asked: isAsked,
  summary: v.nullable(isSummary),
  overview: v.nullable(v.object({})),
});
const personalIfOwn = ({ file }: Place) => (file ? "personal" : "work");

export const shelves = {
  files: shelf<Labelled & { number: number }>("classify-file", 1, {
    keep: "data",
    check: v.object({ source: place.source, data: v.instance(Uint8Array), number: v.number() }),
  }),
  // A run quotes its data, so it is as private as the file.
  runs: shelf<Run>("classify-run", 1, { keep: ({ file, loaded }) => (file || loaded ? "data" : "work"), check: isRun }),
  comparisons: shelf<Comparison>("classify-comparison", 1, {
    keep: personalIfOwn,
    check: v.object({ ...place, asked: isAsked, summary: v.object({ groups: v.array(v.object({})), findings }) }),
  }),
  focus: shelf<Place & { run: string }>("classify-focus", 1, {
    keep: personalIfOwn,
    check: v.object({ ...place, run: v.string() }),
  }),
  box: shelf<string>("classify-box", 1, { keep: "data", check: v.string() }),
};

export const notes = stored<Record<string, string>>("classify-notes", {}, { check: v.record(v.string(), v.string()) });
/** By `dataKey`, the prediction as it stood at the first training. */
export const predicted = stored<Record<string, string>>(
  "classify-predicted",
  {},
  {
    check: v.record(v.string(), v.string()),
    keep: (all) => (Object.values(all).some(Boolean) ? "personal" : "work"),
  },
);

export const sampleData = (name: string): Labelled => ({
  source: { kind: "sample", name, choices: {} },
  data: NO_BYTES,
});
export const fileData = (name: string, data: Uint8Array): Labelled => ({
  source: { kind: "file", name, choices: {} },
  data,
});
export const fileKey = ({ source, data }: Labelled): string =>
  source.kind === "file" ? pasteKey(fileDataset("", data)) : "";
export const dataKey = ({ source, file }: Place): string => file || source.name;
/** The data and how it is read. */
export const placeKey = (at: Place): string => JSON.stringify([dataKey(at), Object.entries(at.source.choices).sort()]);
/** A seed fixes a run, so the same data and settings are the same run. */
export const runId = (at: Place, asked: Asked): string => placeKey(at) + JSON.stringify(Object.entries(asked).sort());

export const hasData = ({ file }: Place): boolean => !file || shelves.files.items.has(file);
export const dataAt = ({ source, file }: Place): Labelled => ({
  source,
  data: shelves.files.items.get(file)?.data ?? NO_BYTES,
});

/** False until the browser has handed back what it kept. */
export const restored = computed(() =>
  Object.values(shelves)
    .map((one) => one.loaded)
    .every(Boolean),
);
export const focus = computed(() => {
  const kept = shelves.focus.items.get("");
  return kept && hasData(kept) ? kept : { source: sampleData(`school_${language.value}`).source, file: "", run: "" };
});
export const runs = computed(() =>
  [...shelves.runs.items.values()].filter(hasData).sort((a, b) => a.number - b.number),
);
export const chosen = computed(() => runs.value.find(({ id }) => id === focus.value.run));
export const isScored = (run: Run | undefined): run is ScoredRun => Boolean(run?.summary && run.overview);

/** The run and those that differ from it only in their cell. */
export function withOtherCells(run: Run): Run[] {
  if (run.loaded) return [run];
  return CELLS.flatMap((cell) => shelves.runs.items.get(runId(run, { ...run.asked, cell })) ?? []);
}

/** Typed data exists nowhere else, so it always stays. A file stays until another is opened, or while a result needs it. */
function keepFile(file: string, { source, data }: Labelled): void {
  const { items } = shelves.files;
  const typed = [...items.values()].filter((one) => !one.source.name);
  shelves.files.put(file, { source, data, number: items.get(file)?.number ?? nextNumber(typed) });
  if (!source.name) return;
  const used = [...shelves.runs.items.values(), ...shelves.comparisons.items.values()].map((one) => one.file);
  for (const [key, one] of items) if (one.source.name && key !== file && !used.includes(key)) shelves.files.remove(key);
}

/** Its newest run comes back with it. */
export function openData(next: Labelled): void {
  const at = { source: next.source, file: fileKey(next) };
  if (shelves.focus.items.has("") && placeKey(at) === placeKey(focus.value)) return;
  batch(() => {
    if (at.file) keepFile(at.file, next);
    shelves.focus.put("", { ...at, run: runs.value.findLast((run) => placeKey(run) === placeKey(at))?.id ?? "" });
  });
}

/** A run brings its data and its settings along. */
export function choose(run: Run, withSettings = true): void {
  batch(() => {
    shelves.focus.put("", { source: run.source, file: run.file, run: run.id });
    if (withSettings && !run.loaded) adoptSettings(run.asked);
  });
}

/** `data` is what it was started on, which the student may have left since. */
export function keepRun(run: Omit<Run, "number"> & { number?: number }, data: Labelled): Promise<Run> {
  if (!hasData(run)) shelves.files.put(run.file, { ...data, number: 0 });
  return shelves.runs.putAfter(run.id, (others) => {
    const free = ![...others.values()].some(({ number }) => number === run.number);
    const number = others.get(run.id)?.number ?? (free ? run.number : undefined) ?? nextNumber(others.values());
    return { ...run, number };
  });
}

/** Call it as a training starts. */
export function recordPrediction(at: Place): void {
  predicted.value = { [dataKey(at)]: notes.value.prediction ?? "", ...predicted.value };
}

/** Opens the sample that the link names, for as long as a figure of this lesson is on the page. Gives the way to stop. */
export function followLinkedSample(): () => void {
  let followed: string | undefined;
  return effect(() => {
    const linked = settings.sample.value;
    if (!restored.value) return;
    const name = linked === "school" ? `school_${language.value}` : linked;
    const isNew = linked !== followed;
    followed = linked;
    if (!SAMPLES.includes(name) || dataKey(focus.value) === name) return;
    // Once other data is open, the link's sample has done its work. Left there, it would take over at a reload.
    if (isNew) untracked(() => openData(sampleData(name)));
    else settings.sample.value = "kept";
  });
}
