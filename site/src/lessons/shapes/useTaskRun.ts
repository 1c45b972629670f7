/** A task's run. The notebook keeps its setup and how far it got, from which Python can always bring it back. */

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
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
const kept = stored<Record<string, Kept>>(
  "shapes-runs",
  {},
  {
    keep: (runs) => (runs.writing?.setup.text ? "personal" : "work"),
    check: v.record(v.string(), v.object({ setup, until: v.number() })),
  },
);

/** It remembers which checkpoint the student has gone back to, and waits while its task is out of view. */
export function useTaskRun(task: TaskSetup["task"]) {
  const job = useJob("shapes.train");
  const began = useSignal<{ setup: TaskSetup; fresh: boolean; generation: number } | null>(null);
  const rewound = useSignal<number | null>(null);
  const away = settings.task.value !== task;
  const generation = python.generation.value;
  const begin = (setup: TaskSetup, until?: number) => {
    began.value = { setup, fresh: until === undefined, generation };
    rewound.value = null;
    job.start({ setup, until });
  };
  useEffect(() => {
    if (away && job.state === "running") job.setPaused(true);
  }, [away]);

  const step = job.progress.at(-1)?.step;
  useLayoutEffect(() => {
    if (step && began.value?.fresh) kept.value = { ...kept.value, [task]: { setup: began.value.setup, until: step } };
  }, [step]);
  const earlier = kept.value[task];
  useLayoutEffect(() => {
    if (!away && earlier && began.value?.generation !== generation) begin(earlier.setup, earlier.until);
  }, [away, earlier, generation]);

  return { job, begin, rewound, began: began.value?.setup ?? null };
}
