import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Args, Result } from "../../platform/python/client";
import { useJob } from "../../platform/python/hooks";
import { t } from "./strings";

type Kept<Race> = { finished: Race | undefined; keep(result: Race): void; steps: number };

/** The race with these settings: on the starting line, under way, or as it ended. New settings end a run in hand. */
export function useRace<Name extends "race.run" | "summary.race_attention">(
  name: Name,
  settings: Args<Name>,
  { finished, keep, steps }: Kept<Result<Name>>,
) {
  const run = useJob(name);
  const started = useSignal("");
  const current = started.value === JSON.stringify(settings);
  useLayoutEffect(() => {
    if (!current) run.stop();
  }, [current]);

  async function onStart() {
    started.value = JSON.stringify(settings);
    const result = await run.start(settings);
    if (result) keep(result);
  }

  const job = current ? run : { ...run, state: finished ? ("done" as const) : ("idle" as const), error: undefined };
  const scores = (current ? run.progress : (finished?.scores ?? [])) as Result<Name>["scores"];
  return {
    job,
    /** The props of `<JobControls>`, and of `<Arena>`. */
    controls: { run: job, onStart, share: (scores.at(-1)?.step ?? 0) / steps, label: t.start() },
    arena: { scores, steps, over: job.state === "done" },
  };
}
