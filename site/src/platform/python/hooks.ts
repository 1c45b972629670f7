/** How a view asks Python: `useCall` for an answer that follows its settings, `useJob` for a run that takes a while. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Args, type CallName, type Job, type Progress, python, type Result, Stopped } from "./client";
import { withHandles } from "./handles";
import { DownloadFailed } from "./parts";

export type LabState = "idle" | "running" | "done" | "failed";
/** What a `<Figure>` needs to know of a call or a job. `waiting` means that there is nothing to show yet. */
export type Source = { state: LabState; error: unknown; waiting: boolean };
export type Answer<Data> = Source & { data: Data | undefined };

/** Figures wait for the same files, so one retry, or the network's return, asks again for them all. */
const retries = new Set<() => void>();
function retryAll(): void {
  for (const retry of [...retries]) retry();
}
addEventListener("online", retryAll);

const REST_MS = 150;

/**
 * Calls Python whenever `args` change; `null` asks nothing. One call is open at a time, so a dragged slider builds no
 * queue, and answers come in order. After an error, `data` is still the last good answer. A costly figure that
 * follows another figure's slider passes its value as `restingOn`, and asks only once that has come to rest.
 */
export function useCall<Name extends CallName>(
  name: Name,
  args: Args<Name> | null,
  { restingOn }: { restingOn?: number } = {},
): Answer<Result<Name>> {
  const key = args && withHandles([python.generation.value, name, args]).json;
  const answer = useSignal<{ key?: string; data?: Result<Name>; error?: unknown }>({});
  const open = useRef<Job<unknown> | null>(null);
  const { key: answered, data, error } = answer.value;

  const rested = useSignal(restingOn);
  useLayoutEffect(() => {
    if (restingOn === undefined) return;
    const timer = setTimeout(() => (rested.value = restingOn), REST_MS);
    return () => clearTimeout(timer);
  }, [restingOn]);
  const waitsForRest = rested.value !== restingOn;

  useLayoutEffect(() => {
    if (!args || !key || key === answered || open.current || waitsForRest) return;
    const job = python.start(name, args);
    open.current = job;
    job.result
      .then(
        (result) => ({ key, data: result }),
        (failure) => {
          if (failure instanceof Stopped) return { data };
          if (!(failure instanceof DownloadFailed)) return { key, data, error: failure };
          return { key, data, error: new DownloadFailed(failure.reason, failure.detail, retryAll) };
        },
      )
      .then((next) => {
        open.current = null;
        answer.value = next;
      });
  });
  useLayoutEffect(() => () => open.current?.stop(), []);
  useLayoutEffect(() => {
    if (!(error instanceof DownloadFailed)) return;
    const retry = () => (answer.value = { data });
    retries.add(retry);
    return () => void retries.delete(retry);
  }, [error]);

  const state = !key ? "idle" : key !== answered ? "running" : error ? "failed" : "done";
  return { data, state, error: state === "failed" ? error : undefined, waiting: state === "running" && !data };
}

export type Run<Name extends CallName> = Source & {
  /** Everything that the job has yielded. It stays after a stop or a failure. */
  progress: Progress<Name>[];
  result: Result<Name> | undefined;
  paused: boolean;
  /** Replaces any run in hand. Gives the result, or `undefined` if the run was stopped, replaced or failed. */
  start(args: Args<Name>): Promise<Result<Name> | undefined>;
  setPaused(paused: boolean): void;
  stop(): void;
};

/** A job that ends when its view leaves the page. */
export function useJob<Name extends CallName>(name: Name): Run<Name> {
  type Status = Pick<Run<Name>, "state" | "error" | "progress" | "result" | "paused">;
  const blank: Status = { state: "idle", error: undefined, progress: [], result: undefined, paused: false };
  const status = useSignal(blank);
  const current = useRef<Job<Result<Name>> | null>(null);
  const update = (change: Partial<Status>) => {
    status.value = { ...status.peek(), ...change };
  };
  useLayoutEffect(() => () => current.current?.stop(), []);

  async function start(args: Args<Name>) {
    current.current?.stop();
    update({ ...blank, state: "running" });
    const job = python.start(name, args, (items) => {
      if (items.length > 0) update({ progress: status.peek().progress.concat(items) });
    });
    current.current = job;
    const end = await job.result.then(
      (result): Partial<Status> => ({ state: "done", result }),
      (error): Partial<Status> => (error instanceof Stopped ? { state: "idle" } : { state: "failed", error }),
    );
    if (current.current !== job) return undefined;
    update({ ...end, paused: false });
    return end.result;
  }

  function setPaused(paused: boolean) {
    current.current?.[paused ? "pause" : "resume"]();
    update({ paused });
  }

  return { ...status.value, waiting: false, start, setPaused, stop: () => current.current?.stop() };
}
