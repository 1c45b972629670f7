/** Runs a prediction's experiment: sets the lab up, lets it finish, and keeps what Python found. */
import { useSignal } from "@preact/signals";
import { python, Stopped } from "../../platform/python/client";
import { useJob } from "../../platform/python/hooks";
import { applySettings } from "../../platform/state/links";
import { language } from "../../platform/state/words";
import { reveal } from "../../platform/ui/reveal";
import type { Lesson } from "../lesson";
import { isOver, setGuess } from "./record";

const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export async function labAtRest(slot: Element): Promise<void> {
  do await drawn();
  while (slot.isConnected && slot.querySelector('.figure[data-state="running"]'));
}

export function useExperiment(lesson: Lesson, name: string) {
  const job = useJob("quiz.predictions.outcome");
  const status = useSignal<{ busy?: boolean; error?: unknown }>({});
  const id = `${lesson.route}.${name}`;

  /** `typed` is an option's name, or with `numeric` what the student wrote. `slot` holds the lab. */
  async function run(typed: string, numeric: boolean, slot: Element, onStart: () => void) {
    status.value = { busy: true };
    try {
      const guess = numeric ? await python.call("quiz.predictions.number", { typed }) : typed;
      if (!isOver(id)) setGuess(id, { guess, actual: null, values: {} });
      const { settings, press } = await python.call("quiz.predictions.setup", { id });
      applySettings(lesson, settings);
      onStart();
      await labAtRest(slot);
      if (press) slot.querySelector<HTMLElement>(`[data-testid="${press}"]`)?.click();
      await drawn();
      reveal(slot);
      await labAtRest(slot);
      const outcome = slot.isConnected && (await job.start({ id, language: language.value }));
      if (outcome) setGuess(id, { guess, ...outcome });
      status.value = {};
    } catch (error) {
      status.value = error instanceof Stopped ? {} : { error };
    }
  }
  return { id, run, busy: status.value.busy ?? false, error: status.value.error ?? job.error };
}
