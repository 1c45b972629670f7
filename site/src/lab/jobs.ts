/** The one job that a lab has in hand, with its progress, pause and stop. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Phase } from "../generated/labs";
import { type Args, type Job as Call, type CallName, python, type Result, Stopped } from "../platform/python/client";
import type { LabState } from "../platform/python/hooks";
import { owner } from "../platform/state/storage";
import { newId } from "../platform/state/visit";
import type { Dataset, Source } from "./data/files";
import type { Lab } from "./lab";
import { reports } from "./report/kept";
import { reporter } from "./report/reporter";
import { PHASES, t } from "./strings";
import type { Fresh, Made, Run } from "./workspace";

/** What a job works with. `dataset` is the data that was open when it began. */
export type Job<S extends Source = Source, R = Run<S>, C = Made<S>> = {
  dataset: Dataset<S>;
  call<Name extends CallName>(name: Name, args: Args<Name>): Promise<Result<Name>>;
  addRun(run: Fresh<R, S>, shows?: boolean): Promise<void>;
  /** For a call that yields its comparison after each run. Each is kept, so whatever ends it keeps what is done. */
  compare<Name extends CallName>(
    name: Name,
    args: Args<Name>,
    record: (soFar: Result<Name>) => Fresh<C, S>,
  ): Promise<void>;
};

type Item = Partial<Phase & { step: number; steps: number }>;
type Status = { id: string; kind: string; situation: string; state: LabState; paused: boolean; progress: Item[] };

function progressOf(items: Item[]): { phase: string; share: number } {
  const { phase, done = 0, total } = items.findLast((item) => "total" in item) ?? { phase: "preparing" };
  const { step, steps } = items.at(-1) ?? {};
  // A training that tells of no phase is as far as its last check.
  if (phase === "preparing" && step !== undefined) return { phase: PHASES.training(), share: step / (steps || 1) };
  return { phase: phase ? PHASES[phase]() : t.comparing(), share: done / (total || 1) };
}

export type Jobs<S extends Source = Source, R = Run<S>, C = Made<S>> = {
  /** Replaces the job in hand. The kinds "train" and "compare" put the student's prediction on record. */
  perform(kind: string, task: (job: Job<S, R, C>) => Promise<unknown>): Promise<void>;
  /** Computes the results that a run lacks. */
  complete(run: R): void;
  busy: boolean;
  /** The job in hand, or the last one if nothing has changed since. */
  kind: string | null;
  /** The id of the comparison that is still running. */
  growing: string | null;
  /** All that its present call has yielded. */
  progress: object[];
  source: { state: LabState; error: unknown; waiting: false };
  controls: {
    run: { state: LabState; paused: boolean; setPaused(paused: boolean): void; stop(): void };
    phase: string;
    share: number;
  };
};

export function useJobs<S extends Source, R extends Run<S>, C extends Made<S>>(lab: Lab<S, R, C>): Jobs<S, R, C> {
  const { work } = lab;
  const status = useSignal<(Status & { error?: unknown }) | null>(null);
  const current = useRef<{ call?: Call<unknown>; stopped?: boolean }>({});
  // What a stopped or failed job leaves on screen belongs to the data, run and settings that it started with.
  const situation = () => {
    const { tab: _, ...settings } = work.options.settings;
    const { source, file, run } = work.focus.value;
    return JSON.stringify([source, file, run, Object.values(settings).map(({ value }) => value)]);
  };
  const stop = () => {
    current.current.stopped = true;
    current.current.call?.stop();
  };
  useLayoutEffect(() => stop, [owner.value]);
  // A shelf loads on first use, and the first job's draft of the report can be kept only after that.
  useLayoutEffect(() => void reports.loaded, []);

  async function perform(kind: string, task: (job: Job<S, R, C>) => Promise<unknown>) {
    stop();
    const [own, dataset, id, whose] = [{} as typeof current.current, work.dataset.value, newId(), owner.value];
    const update = (change: Partial<Status>) => {
      if (current.current === own && status.value) status.value = { ...status.value, ...change };
    };
    const trains = kind === "train" || kind === "compare";
    const stamp = trains && work.notes.value.prediction ? { prediction: work.notes.value.prediction } : {};
    if (trains) work.recordPrediction(work.focus.value);
    current.current = own;
    status.value = { id, kind, situation: situation(), state: "running", paused: false, progress: [] };

    function call<Name extends CallName>(name: Name, args: Args<Name>, onProgress?: (items: Item[]) => void) {
      if (own.stopped) return Promise.reject(new Stopped());
      update({ progress: [] });
      const started = python.start(name, args, (items) => {
        if (items.length === 0) return;
        update({ progress: status.value?.progress.concat(items as Item[]) });
        onProgress?.(items as Item[]);
      });
      own.call = started;
      if (status.value?.paused) started.pause();
      return started.result;
    }
    let keeping: Promise<void> | undefined;
    const end = await task({
      dataset,
      call,
      addRun: (run, shows) => work.addRun({ ...run, ...stamp }, dataset, shows),
      async compare(name, args, record) {
        const keep = (soFar: unknown) => {
          if (soFar) keeping = work.keepComparison(id, { ...record(soFar as never), ...stamp }, dataset);
        };
        keep(await call(name, args, (items) => keep(items.findLast((item) => "groups" in item))));
      },
    }).then(
      () => ({ state: "done" as const }),
      (error) => (error instanceof Stopped ? { state: "idle" as const } : { state: "failed" as const, error }),
    );
    await keeping;
    if (owner.value === whose) reporter(lab).refresh(trains && dataset.source.kind === "file");
    update({ ...end, paused: false });
  }

  function setPaused(paused: boolean) {
    current.current.call?.[paused ? "pause" : "resume"]();
    if (status.value) status.value = { ...status.value, paused };
  }

  const [last, chosen] = [status.value, work.chosen.value];
  const now = last && (last.state === "running" || last.situation === situation()) ? last : null;
  const state = now?.state ?? (chosen && !(lab.complete && lab.lacks(chosen)) ? "done" : "idle");
  const progress = now?.progress ?? [];
  return {
    perform,
    complete: (run) => perform("complete", async (job) => lab.complete?.(job, run)),
    busy: state === "running",
    kind: now?.kind ?? null,
    growing: now?.state === "running" ? now.id : null,
    progress,
    source: { state, error: now?.error, waiting: false },
    controls: { run: { state, paused: now?.paused ?? false, setPaused, stop }, ...progressOf(progress) },
  };
}
