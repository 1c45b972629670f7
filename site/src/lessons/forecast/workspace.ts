/** The student's data, runs and notes. The browser keeps them, so neither a reload nor a new worker loses any. */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Dataset, NO_BYTES, sampleDataset } from "../../data/dataset";
import type { FittedRun, ProjectFocus, ProjectNotes, ProjectRun } from "../../generated/labs";
import { shelf } from "../../state/shelf";
import { owner, stored } from "../../state/storage";
import { LINKABLE, settings } from "./settings";

export type Work = { notes: ProjectNotes; focus: ProjectFocus; runs: ProjectRun[]; files: Map<string, Uint8Array> };

export const BLANK: Work = {
  notes: { author: "", origin: "", question: "", prediction: "", interpretation: "", limits: "" },
  focus: { source: sampleDataset("airline").source, file: "", run: null },
  runs: [],
  files: new Map(),
};

const shelves = {
  files: shelf<Uint8Array>("forecast-file", 1),
  runs: shelf<ProjectRun>("forecast-run", 1),
  focus: shelf<ProjectFocus>("forecast-focus", 1),
};
const files = new Map<string, Uint8Array>();
const focus = signal(BLANK.focus);

export const notes = stored("forecast-notes", BLANK.notes);
export const runs = signal<ProjectRun[]>([]);
/** False until the browser has handed back what it kept. */
export const restored = signal(false);
export const dataset = computed(() => datasetOf(focus.value));
export const chosen = computed(() => runs.value.find((run) => run.id === focus.value.run));

export function datasetOf({ source, file }: Pick<ProjectRun, "source" | "file">): Dataset {
  return { source, data: files.get(file) ?? NO_BYTES };
}

const modelFiles = new WeakMap<ProjectRun, Uint8Array>();

/** The arguments that name a run to Python. */
export function runArgs(run: ProjectRun) {
  const model = modelFiles.get(run) ?? new TextEncoder().encode(JSON.stringify(run.model));
  modelFiles.set(run, model);
  return { ...datasetOf(run), model, history: run.history };
}

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const sameBytes = (a: Uint8Array, b: Uint8Array) =>
  a === b || (a.length === b.length && a.every((byte, index) => byte === b[index]));

/** The key of a file's bytes. A file that is opened twice is kept once. */
function keyOf({ source, data }: Dataset): string {
  if (source.kind !== "file") return "";
  const [known] = [...files].find(([, bytes]) => sameBytes(bytes, data)) ?? [];
  const key = known ?? newId();
  files.set(key, data);
  if (!known) shelves.files.put(key, data);
  return key;
}

function setFocus(next: ProjectFocus): void {
  batch(() => {
    focus.value = next;
    // A link's sample has done its work once other data is open. Left there, it would take over at a reload.
    if (next.source.kind === "file" || next.source.name !== settings.sample.value) settings.sample.value = "kept";
  });
  shelves.focus.put("", next);
}

export function openDataset(next: Dataset): void {
  setFocus({ source: next.source, file: keyOf(next), run: null });
}

/** A run brings its own data along. */
export function choose(run: ProjectRun | null): void {
  setFocus(run ? { source: run.source, file: run.file, run: run.id } : { ...focus.value, run: null });
}

/** Whether a removed run can come back: opening a project may have replaced it or its file. */
export const canKeep = ({ id, file }: ProjectRun): boolean =>
  (!file || files.has(file)) && !runs.value.some((run) => run.id === id);

export function keepRun(run: ProjectRun): void {
  runs.value = [...runs.value, run];
  // Another tab may have cleared away a file that no run needed yet.
  if (run.file) shelves.files.put(run.file, datasetOf(run).data);
  shelves.runs.put(run.id, run);
}

/** `data` is what the run was started on. It becomes the chosen run unless the student has moved on to other data. */
export function addRun(fitted: FittedRun, data: Dataset): void {
  const number = Math.max(0, ...runs.value.map((run) => run.number)) + 1;
  const run = { ...fitted, id: newId(), number, file: keyOf(data) };
  batch(() => {
    keepRun(run);
    if (data.source === focus.value.source) choose(run);
  });
}

export function removeRun(run: ProjectRun): void {
  runs.value = runs.value.filter((other) => other !== run);
  shelves.runs.remove(run.id);
}

export function currentWork(): Work {
  const used = new Set([focus.value, ...runs.value].map(({ file }) => file));
  const needed = new Map([...files].filter(([key]) => used.has(key)));
  return { notes: notes.value, focus: focus.value, runs: runs.value, files: needed };
}

export function replaceWork(work: Work): void {
  batch(() => {
    runs.value.forEach(removeRun);
    for (const key of files.keys()) shelves.files.remove(key);
    files.clear();
    for (const [key, bytes] of work.files) {
      files.set(key, bytes);
      shelves.files.put(key, bytes);
    }
    runs.value = work.runs;
    for (const run of work.runs) shelves.runs.put(run.id, run);
    notes.value = work.notes;
    setFocus({ ...work.focus });
  });
}

async function restore(whose: string): Promise<void> {
  restored.value = false;
  const [bytes, kept, focuses] = await Promise.all([shelves.files.all(), shelves.runs.all(), shelves.focus.all()]);
  if (whose !== owner.value) return;
  const whole = ({ file }: { file: string }) => !file || bytes.has(file);
  const users = [...focuses.values(), ...kept.values()];
  files.clear();
  for (const [key, data] of bytes) {
    if (users.some(({ file }) => file === key)) files.set(key, data);
    else shelves.files.remove(key);
  }
  batch(() => {
    runs.value = [...kept.values()].filter(whole);
    focus.value = [...focuses.values()].find(whole) ?? BLANK.focus;
    restored.value = true;
  });
}

let started = false;

/** Called by each figure, so that other lessons pay nothing for this one's storage. */
export function startWorkspace(): void {
  if (started) return;
  started = true;
  effect(() => void restore(owner.value));
  effect(() => {
    const linked = LINKABLE.find(({ source }) => source.name === settings.sample.value);
    if (!restored.value || !linked) return;
    const { kind, name } = focus.peek().source;
    if (kind === "file" || name !== linked.source.name) untracked(() => openDataset(linked));
  });
}
