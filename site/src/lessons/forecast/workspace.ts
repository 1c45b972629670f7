/** The student's data, runs, experiments and notes. They live in the notebook, so every tab sees the same. */

import { batch, computed, effect, untracked } from "@preact/signals";
import * as v from "valibot";
import type { NewRun, ProjectExperiment, ProjectFocus, ProjectNotes, ProjectRun, RunView } from "../../generated/labs";
import { type Dataset, NO_BYTES, sampleDataset } from "../../lab/data/dataset";
import { nextNumber } from "../../platform/state/numbering";
import { shelf } from "../../platform/state/shelf";
import { stored } from "../../platform/state/storage";
import { newId } from "../../platform/state/visit";
import { adoptQuestion, adoptSettings, LINKABLE, settings } from "./settings";
import { isExperiment, isFocus, isRun, isView } from "./shapes";

/** Data as it is kept: `file` is the key of its bytes, or "" for a sample. */
export type DataPlace = Pick<ProjectFocus, "source" | "file">;
/** `earlier` is the student's own data that was open before. `epoch` changes whenever all the work is replaced. */
type Focus = ProjectFocus & { earlier?: DataPlace; epoch?: string };

export const NO_FOCUS: Focus = { source: sampleDataset("airline").source, file: "", run: null };
export const NO_NOTES: Required<ProjectNotes> = {
  author: "",
  origin: "",
  question: "",
  prediction: "",
  features: "",
  method: "",
  interpretation: "",
  limits: "",
};

const keep = ({ file, earlier }: DataPlace & { earlier?: DataPlace }) => (file || earlier ? "personal" : "work");

export const shelves = {
  files: shelf<Uint8Array>("forecast-file", 1, { keep: "data", check: v.instance(Uint8Array) }),
  runs: shelf<ProjectRun>("forecast-run", 1, { keep, check: isRun }),
  experiments: shelf<ProjectExperiment>("forecast-experiment", 1, { keep, check: isExperiment }),
  focus: shelf<Focus>("forecast-focus", 1, { keep, check: isFocus }),
  // By the run's id. A view draws the data, so it is as private as a file.
  views: shelf<RunView>("forecast-view", 1, { keep: (view) => (view.account.own ? "data" : "work"), check: isView }),
};

const written = stored<ProjectNotes>("forecast-notes", NO_NOTES, { check: v.record(v.string(), v.string()) });
export const notes = computed(() => ({ ...NO_NOTES, ...written.value }));
export function write(change: Partial<ProjectNotes>): void {
  written.value = { ...notes.value, ...change };
}

/** By `dataKey`, the prediction as it stood at the first training. */
export const predicted = stored<Record<string, string>>(
  "forecast-predicted",
  {},
  {
    check: v.record(v.string(), v.string()),
    keep: (all) => (Object.values(all).some(Boolean) ? "personal" : "work"),
  },
);
export const dataKey = ({ source, file }: DataPlace): string => file || source.name;

const hasData = ({ file }: DataPlace) => !file || shelves.files.items.has(file);
const inOrder = <Item extends DataPlace & { number: number }>(items: ReadonlyMap<string, Item>) =>
  [...items.values()].sort((a, b) => a.number - b.number);

/** False until the browser has handed back what it kept. */
export const restored = computed(() =>
  Object.values(shelves)
    .map((one) => one.loaded)
    .every(Boolean),
);
export const focus = computed(() => {
  const kept = shelves.focus.items.get("");
  return kept && hasData(kept) ? kept : { ...NO_FOCUS, epoch: kept?.epoch };
});
export const epoch = computed(() => focus.value.epoch);
export const runs = computed(() => inOrder(shelves.runs.items).filter(hasData));
export const experiments = computed(() => inOrder(shelves.experiments.items).filter(hasData));
export const chosen = computed(() => runs.value.find((run) => run.id === focus.value.run));
export const dataset = computed(() => datasetOf(focus.value));

export const viewOf = (run: ProjectRun | undefined): RunView | undefined => run && shelves.views.items.get(run.id);

export function datasetOf({ source, file }: DataPlace): Dataset {
  return { source, data: shelves.files.items.get(file) ?? NO_BYTES };
}

const modelFiles = new WeakMap<object, Uint8Array>();

/** The arguments that name a run to Python. */
export function runArgs(run: ProjectRun) {
  const { source, history, question } = run;
  const model = modelFiles.get(run.model) ?? new TextEncoder().encode(JSON.stringify(run.model));
  modelFiles.set(run.model, model);
  return { run: { source, history, question }, model, data: datasetOf(run).data };
}

const sameBytes = (a: Uint8Array, b: Uint8Array) =>
  a === b || (a.length === b.length && a.every((byte, index) => byte === b[index]));

/** Where data is kept. A file's bytes are written once, however often it is opened or trained on. */
export function placeOf({ source, data }: Dataset): DataPlace {
  if (source.kind !== "file") return { source, file: "" };
  const [known] = [...shelves.files.items].find(([, bytes]) => sameBytes(bytes, data)) ?? [];
  const file = known ?? newId();
  if (!known) shelves.files.put(file, data);
  return { source, file };
}

export function filesInUse(): Set<string> {
  const users = [
    focus.value,
    focus.value.earlier,
    ...shelves.runs.items.values(),
    ...shelves.experiments.items.values(),
  ];
  return new Set(users.flatMap((user) => user?.file || []));
}

export function setFocus({ source, file }: DataPlace, run: string | null): void {
  const now = focus.value;
  // Joining a second file changes the bytes, but it is the same data to the student.
  const isJoining = now.source.name === source.name && now.source.choices.join !== source.choices.join;
  const left = now.file && now.file !== file && !isJoining ? { source: now.source, file: now.file } : now.earlier;
  shelves.focus.put("", { source, file, run, epoch: now.epoch, earlier: left?.file === file ? undefined : left });
}

export function openDataset(next: Dataset): void {
  batch(() => {
    setFocus(placeOf(next), null);
    const used = filesInUse();
    for (const file of shelves.files.items.keys()) if (!used.has(file)) shelves.files.remove(file);
  });
}

/** A run brings its data, its settings and its question along. */
export function choose(run: ProjectRun, withSettings = true): void {
  batch(() => {
    setFocus(run, run.id);
    if (!withSettings) return;
    adoptSettings(run.asked ?? run.model.settings);
    adoptQuestion(run.question);
  });
}

export const wasTrainedOn = (place: DataPlace): boolean =>
  dataKey(place) in predicted.value ||
  [...runs.value, ...experiments.value].some((made) => dataKey(made) === dataKey(place));

/** Call it as a training starts. */
export function recordPrediction(place: DataPlace): void {
  if (!wasTrainedOn(place)) predicted.value = { ...predicted.value, [dataKey(place)]: notes.value.prediction };
}

/** `data` is what the run was started on. It becomes the chosen run unless the student has moved on to other data. */
export async function addRun({ run: fitted, view }: NewRun, data: Dataset): Promise<void> {
  const [id, { file }, began] = [newId(), placeOf(data), epoch.value];
  shelves.views.put(id, view);
  const run = await shelves.runs.putAfter(id, (others) => ({
    ...fitted,
    id,
    file,
    number: nextNumber(others.values()),
  }));
  const now = focus.value;
  if (epoch.value !== began) shelves.runs.remove(id);
  else if (now.file === file && JSON.stringify(now.source) === JSON.stringify(data.source)) choose(run, !run.history);
}

/** Called after each of its runs, so that whatever ends an experiment keeps what is done. */
export async function keepExperiment(experiment: Omit<ProjectExperiment, "number">): Promise<void> {
  const { id } = experiment;
  const began = epoch.value;
  await shelves.experiments.putAfter(id, (others) => ({
    ...experiment,
    number: others.get(id)?.number ?? nextNumber(others.values()),
  }));
  if (epoch.value !== began) shelves.experiments.remove(id);
}

/** Gives the way back. */
export function removeRun(run: ProjectRun): () => void {
  const [view, data] = [viewOf(run), datasetOf(run)];
  shelves.runs.remove(run.id);
  shelves.views.remove(run.id);
  return () => {
    const { file } = placeOf(data);
    if (view) shelves.views.put(run.id, view);
    shelves.runs.putAfter(run.id, (others) => {
      const taken = [...others.values()].some(({ number }) => number === run.number);
      return { ...run, file, number: taken ? nextNumber(others.values()) : run.number };
    });
  };
}

/** Gives the way back. */
export function removeExperiment(experiment: ProjectExperiment): () => void {
  const data = datasetOf(experiment);
  shelves.experiments.remove(experiment.id);
  return () => keepExperiment({ ...experiment, file: placeOf(data).file });
}

/** Two notebooks that were joined may each have had a run 1. Every tab mends that alike. */
export function keepNumbersDistinct(): () => void {
  type Numbered = { id: string; number: number };
  function mend<Item extends Numbered>(kept: {
    items: ReadonlyMap<string, Item>;
    put(id: string, item: Item): unknown;
  }) {
    const all = [...kept.items.values()].sort((a, b) => a.number - b.number || (a.id < b.id ? -1 : 1));
    const twin = all.find((item, index) => item.number === all[index - 1]?.number);
    if (twin) queueMicrotask(() => kept.put(twin.id, { ...twin, number: nextNumber(all) }));
  }
  return effect(() => {
    mend(shelves.runs);
    mend(shelves.experiments);
  });
}

/** Opens the sample that the link names, for as long as a figure of this lesson is on the page. Gives the way to stop. */
export function followLinkedSample(): () => void {
  let followed: string | undefined;
  return effect(() => {
    const linked = LINKABLE.find(({ source }) => source.name === settings.sample.value);
    if (!restored.value) return;
    const { kind, name } = focus.value.source;
    const isNew = linked?.source.name !== followed;
    followed = linked?.source.name;
    if (!linked || (kind !== "file" && name === followed)) return;
    // Once other data is open, the link's sample has done its work. Left there, it would take over at a reload.
    if (isNew) untracked(() => openDataset(linked));
    else settings.sample.value = "kept";
  });
}
