/** The lab's long jobs. A figure runs one at a time, so one progress bar and one Stop button serve them all. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { TrainedClassifier } from "../../generated/labs";
import { type Progress, python } from "../../platform/python/client";
import { type Source, useJob } from "../../platform/python/hooks";
import { owner } from "../../platform/state/storage";
import { type Asked, chosenSettings } from "./settings";
import { PHASES, t } from "./strings";
import {
  choose,
  chosen,
  dataAt,
  fileData,
  fileKey,
  focus,
  keepRun,
  type Labelled,
  type Place,
  placeKey,
  type Run,
  recordPrediction,
  runId,
  shelves,
} from "./workspace";

type Item = Progress<"classify.train"> | Progress<"classify.compare_cells">;

function standing(item: Item | undefined): { phase: string; share: number } {
  if (!item) return { phase: PHASES.preparing(), share: 0 };
  if ("step" in item) return { phase: PHASES.training(), share: item.step / (item.steps || 1) };
  if ("phase" in item) return { phase: PHASES[item.phase](), share: item.done / (item.total || 1) };
  const { phase, share } = standing(item.progress);
  const done = { [PHASES.preparing()]: 0, [PHASES.scoring()]: 1 }[phase] ?? share;
  return {
    phase: t.racing({ cell: item.cell.toUpperCase(), run: item.run + 1, runs: item.runs }),
    share: (item.run + done) / item.runs,
  };
}

type Here = { at: Place; data: Labelled };

function here(): Here {
  const { source, file } = focus.value;
  return { at: { source, file }, data: dataAt(focus.value) };
}

/** The run becomes the chosen one unless the student has moved on to other data. */
async function keepTrained({ at, data }: Here, made: TrainedClassifier, chooses: boolean): Promise<void> {
  const run = await keepRun(
    { ...at, ...made, id: runId(at, made.asked), model: new TextEncoder().encode(made.model) },
    data,
  );
  if (chooses && placeKey(at) === placeKey(focus.value)) choose(run, false);
}

export type Jobs = ReturnType<typeof useJobs>;

export function useJobs() {
  const jobs = {
    train: useJob("classify.train"),
    compare: useJob("classify.compare_cells"),
    score: useJob("classify.score"),
  };
  type Kind = keyof typeof jobs;
  // What a stopped or failed job leaves on screen belongs to the data, run and settings that it started with.
  const situation = () => JSON.stringify([focus.value, chosenSettings()]);
  const latest = useSignal<{ kind: Kind; situation: string; over: boolean } | null>(null);
  const stopAll = () => {
    for (const job of Object.values(jobs)) job.stop();
  };
  useLayoutEffect(() => stopAll, [owner.value]);

  /** The job counts as running until its result is kept. */
  async function perform(kind: Kind, work: () => Promise<void>) {
    stopAll();
    const own = { kind, situation: situation(), over: false };
    latest.value = own;
    await work();
    if (latest.value === own) latest.value = { ...own, over: true };
  }
  const training = useSignal<Asked | null>(null);

  const actions = {
    /** One after another, each kept as it ends. With `chooses`, the first becomes the chosen run. */
    train(all: Asked[], chooses = true) {
      const { at, data } = here();
      recordPrediction(at);
      return perform("train", async () => {
        for (const settings of all) {
          training.value = settings;
          const made = await jobs.train.start({ ...data, settings });
          if (!made) return;
          await keepTrained({ at, data }, made, chooses && settings === all[0]);
        }
      });
    },
    compare(seeds: number) {
      const [{ at, data }, asked] = [here(), chosenSettings()];
      recordPrediction(at);
      return perform("compare", async () => {
        const made = await jobs.compare.start({ ...data, settings: asked, seeds });
        if (!made) return;
        for (const run of made.runs) await keepTrained({ at, data }, run, run.asked.cell === asked.cell);
        await shelves.comparisons.put(runId(at, { ...asked, cell: "lstm" }), { ...at, asked, summary: made.summary });
      });
    },
    /** A loaded model, on all of the open data. */
    score(run: Run) {
      const { at, data } = here();
      return perform("score", async () => {
        const scored = await jobs.score.start({ ...data, model: run.model });
        if (scored) choose(await keepRun({ ...run, ...at, ...scored }, data));
      });
    },
  };

  const now = latest.value;
  const busy = now !== null && !now.over;
  const kind = now && (busy || now.situation === situation()) ? now.kind : null;
  const job = kind ? jobs[kind] : { ...jobs.train, error: undefined, progress: [] };
  const state = busy ? "running" : kind ? job.state : chosen.value ? "done" : "idle";
  const { phase, share } = standing(job.progress.at(-1));
  const cell = kind === "train" ? training.value?.cell.toUpperCase() : undefined;
  return {
    ...actions,
    busy,
    /** The job in hand, or the last one if nothing has changed since. */
    kind,
    source: { state, error: job.error, waiting: false } satisfies Source,
    controls: { run: { ...job, state } as const, share, phase: [cell, phase].filter(Boolean).join(" · ") },
    curve: kind === "train" ? jobs.train.progress.filter((item) => "step" in item) : [],
  };
}

/** The model is read before anything is kept, so a bad file changes nothing. */
export async function loadModel(file: File): Promise<void> {
  await python.call("data.admit", { size: file.size });
  const model = new Uint8Array(await file.arrayBuffer());
  const read = await python.call("classify.read_model", { model });
  const { at, data } = here();
  const id = `${placeKey(at)}${fileKey(fileData("", model))}`;
  choose(shelves.runs.items.get(id) ?? (await keepRun({ ...at, ...read, id, model, loaded: file.name }, data)));
}
