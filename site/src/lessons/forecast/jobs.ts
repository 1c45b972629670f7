/** The lab's long jobs. One runs at a time, so one progress bar and one Stop button serve them all. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type {
  Check,
  Comparison,
  FutureQuestion,
  Phase,
  PlainSettings,
  ProjectExperiment,
  ProjectRun,
  Ticks,
} from "../../generated/labs";
import { python } from "../../platform/python/client";
import { type Source, useJob } from "../../platform/python/hooks";
import { newId } from "../../platform/state/visit";
import { language } from "../../platform/state/words";
import { download } from "../../platform/ui/download";
import { seriesTitle } from "./describe";
import { chosenSettings } from "./settings";
import { PHASES, t } from "./strings";
import {
  addRun,
  chosen,
  dataset,
  epoch,
  focus,
  keepExperiment,
  recordPrediction,
  restored,
  runArgs,
  shelves,
  viewOf,
} from "./workspace";

type Item = Check | Phase | Comparison;
type Draft = Omit<ProjectExperiment, "comparison" | "number">;

/** A check of the losses says nothing about how far the job is. */
function standing(progress: Item[]): { phase: string; share: number } {
  const last = progress.findLast((item) => "total" in item);
  if (!last || !("total" in last)) return { phase: PHASES.preparing(), share: 0 };
  const phase = "phase" in last ? PHASES[last.phase]() : t.comparing();
  return { phase, share: last.done / (last.total || 1) };
}

export type Jobs = ReturnType<typeof useJobs>;

export function useJobs() {
  const jobs = {
    train: useJob("forecast.train"),
    show: useJob("forecast.show"),
    load: useJob("forecast.load_model"),
    compare: useJob("forecast.experiment.run"),
    csv: useJob("forecast.predictions"),
    keras: useJob("forecast.keras.export"),
  };
  type Kind = keyof typeof jobs;
  // What a stopped or failed job leaves on screen belongs to the data, run and settings that it started with.
  const situation = () => JSON.stringify([focus.value.source, focus.value.file, focus.value.run, chosenSettings()]);
  const latest = useSignal<{ kind: Kind; situation: string; over: boolean } | null>(null);
  const draft = useRef<Draft | null>(null);
  const stopAll = () => {
    for (const job of Object.values(jobs)) job.stop();
  };
  useLayoutEffect(() => stopAll, [epoch.value]);

  /** The job counts as running until its result is kept. */
  async function perform<Made>(kind: Kind, start: () => Promise<Made | undefined>, keep: (made: Made) => unknown) {
    stopAll();
    const [own, began] = [{ kind, situation: situation(), over: false }, epoch.value];
    latest.value = own;
    const made = await start();
    if (made !== undefined && epoch.value === began) await keep(made);
    if (latest.value === own) latest.value = { ...own, over: true };
  }

  const soFar = jobs.compare.progress.at(-1);
  useLayoutEffect(() => {
    if (soFar && draft.current) keepExperiment({ ...draft.current, comparison: soFar });
  }, [soFar]);

  const actions = {
    train(settings: PlainSettings, question?: FutureQuestion, inputs?: string[]) {
      const data = dataset.value;
      const start = () => jobs.train.start({ ...data, settings, question, inputs });
      recordPrediction(focus.value);
      return perform("train", start, (made) => addRun(made, data));
    },
    /** Scores a run that has no view, or puts another question to it. */
    show(run: ProjectRun) {
      return perform(
        "show",
        () => jobs.show.start(runArgs(run)),
        (view) => {
          const kept = shelves.runs.items.get(run.id);
          if (!kept) return;
          shelves.views.put(run.id, view);
          if (kept.question !== run.question) shelves.runs.put(run.id, run);
        },
      );
    },
    async load(file: File) {
      const data = dataset.value;
      await python.call("forecast.admit_model", { size: file.size });
      const model = new Uint8Array(await file.arrayBuffer());
      await perform(
        "load",
        () => jobs.load.start({ ...data, model }),
        (made) => addRun(made, data),
      );
    },
    compare(ticks: Ticks, { fingerprint, axis }: Pick<Draft, "fingerprint" | "axis">) {
      const [{ source, file }, asked] = [focus.value, chosenSettings()];
      const own = { id: newId(), source, file, fingerprint, axis, asked, ticks };
      draft.current = own;
      recordPrediction(own);
      const start = () => jobs.compare.start({ ...dataset.value, settings: asked, ticks });
      return perform("compare", start, (comparison) => keepExperiment({ ...own, comparison }));
    },
    csv(run: ProjectRun) {
      const start = () => jobs.csv.start({ ...runArgs(run), language: language.value });
      return perform("csv", start, (text) => download(`gatelab-predictions-${run.number}.csv`, text, "text/csv"));
    },
    keras(run: ProjectRun) {
      const title = seriesTitle(run.source, run.model.columns[0]);
      const start = () => jobs.keras.start({ ...runArgs(run), language: language.value, title });
      return perform("keras", start, (text) =>
        download(`gatelab-keras-${run.number}.ipynb`, text, "application/x-ipynb+json"),
      );
    },
  };

  const now = latest.value;
  const busy = now !== null && !now.over;
  const kind = now && (busy || now.situation === situation()) ? now.kind : null;
  const job = kind ? jobs[kind] : { ...jobs.train, error: undefined, progress: [] };
  const rest = viewOf(chosen.value) ? "done" : "idle";
  const source: Source = { state: busy ? "running" : kind ? job.state : rest, error: job.error, waiting: false };
  return {
    ...actions,
    busy,
    /** The job in hand, or the last one if nothing has changed since. */
    kind,
    source,
    controls: { run: { ...job, state: source.state }, ...standing(job.progress) },
    checks: kind === "train" ? jobs.train.progress.filter((item) => "step" in item) : [],
  };
}

/**
 * Computes what a run's view lacks: all of it for a run from a project file, and its future, which takes a second
 * training, once that is wanted. After Stop, it waits to be asked.
 */
export function useCompleteView(jobs: Jobs, run: ProjectRun | undefined, needsFuture: boolean): void {
  const tried = useRef<ProjectRun | undefined>(undefined);
  const view = viewOf(run);
  const lacking = restored.value && (!view || (needsFuture && !view.looked_ahead));
  useLayoutEffect(() => {
    if (!run || !lacking || jobs.busy || tried.current === run) return;
    tried.current = run;
    jobs.show(run);
  });
}
