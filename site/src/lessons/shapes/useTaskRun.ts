/** A task's run. The notebook keeps its setup and how far it got, from which Python can always bring it back. */

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import * as v from "valibot";
import type { TaskSetup } from "../../generated/labs";
import { python } from "../../platform/python/client";
import { useJob } from "../../platform/python/hooks";
import { stored } from "../../platform/state/storage";
import { settings } from "./settings";

type Kept = { setup: TaskSetup; until: number };

const setup = v.object({
  task: v.custom((task) => settings.task.parse(String(task)) !== undefined),
  cell: v.custom((cell) => settings.cell.parse(String(cell)) !== undefined),
  layers: v.picklist([1, 2]),
  seed: v.number(),
  text: v.nullable(v.string()),
  language: v.picklist(["ko", "en"]),
});
export const SLOTS = ["writing", "own", "spacing", "numbers"] as const;
export const slotOf = ({ task, text }: TaskSetup) => (text === null ? task : "own");

const kept = stored<Record<string, Kept>>(
  "shapes-runs",
  {},
  {
    keep: (runs) => (runs.own ? "personal" : "work"),
    check: v.record(v.string(), v.object({ setup, until: v.number() })),
    // Version 1 had one place for the story's run and the student's own.
    upgrades: [
      (old) => Object.fromEntries(Object.values(old as Record<string, Kept>).map((run) => [slotOf(run.setup), run])),
    ],
  },
);

/** It remembers which checkpoint the student has gone back to, and follows a run that another tab makes. */
export function useTaskRun(slot: (typeof SLOTS)[number], inView: boolean) {
  const job = useJob("shapes.train");
  const began = useSignal<{ setup: TaskSetup; fresh: boolean; generation: number } | null>(null);
  const rewound = useSignal<number | null>(null);
  /** The kept run that this tab last wrote or brought back. */
  const known = useRef("");
  const generation = python.generation.value;
  const begin = (setup: TaskSetup, until?: number) => {
    began.value = { setup, fresh: until === undefined, generation };
    rewound.value = null;
    job.start({ setup, until });
  };
  // Out of view, a run goes on to its end. A paused one would wait for ever, so it ends where it is.
  useEffect(() => {
    if (!inView && job.paused) job.stop();
  }, [inView]);

  const step = job.progress.at(-1)?.step;
  useLayoutEffect(() => {
    if (!step || !began.value?.fresh) return;
    const run = { setup: began.value.setup, until: step };
    known.current = JSON.stringify(run);
    kept.value = { ...kept.value, [slot]: run };
  }, [step]);
  useLayoutEffect(() => {
    const run = kept.value[slot];
    const restarted = began.value?.generation !== generation;
    if (!inView || !run || (!restarted && (job.state === "running" || JSON.stringify(run) === known.current))) return;
    known.current = JSON.stringify(run);
    begin(run.setup, run.until);
  }, [inView, kept.value, generation, job.state]);

  return { job, begin, rewound, began: began.value?.setup ?? null };
}
