/** Runs a prediction's experiment: sets the lab up, lets it finish, and keeps what Python found if the lab shows that run. */
import { useSignal } from "@preact/signals";
import { python, Stopped } from "../../platform/python/client";
import { useJob } from "../../platform/python/hooks";
import { address } from "../../platform/state/address";
import { applySettings } from "../../platform/state/links";
import { language } from "../../platform/state/words";
import { pointAtBadBox } from "../../platform/ui/draft";
import { reveal } from "../../platform/ui/reveal";
import type { Lesson } from "../lesson";
import { record } from "./record";

export const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export async function labAtRest(slot: Element): Promise<void> {
  do await drawn();
  while (slot.isConnected && slot.querySelector('.figure[data-state="running"]'));
}

export function useExperiment(lesson: Lesson, name: string) {
  const job = useJob("quiz.predictions.outcome");
  const status = useSignal<{ busy?: boolean; unfinished?: boolean; error?: unknown }>({});
  const id = `${lesson.route}.${name}`;

  /** `typed` is an option's name, or with `numeric` what the student wrote. `slot` holds the lab. */
  async function run(typed: string, numeric: boolean, slot: Element, onStart: () => void) {
    status.value = { busy: true };
    let stopped = false;
    const noteStop = ({ target }: Event) => {
      stopped ||= (target as Element).closest('[data-testid="stop"]') !== null;
    };
    slot.addEventListener("click", noteStop, { capture: true });
    try {
      const guess = numeric ? await python.call("quiz.predictions.number", { typed }) : typed;
      record(id, guess);
      const { settings, press } = await python.call("quiz.predictions.setup", { id });
      applySettings(lesson, settings);
      const { query } = address.value;
      const showsTheRun = () =>
        slot.isConnected &&
        !stopped &&
        !pointAtBadBox(slot.querySelector(".figure")) &&
        !slot.querySelector(`.figure[data-state="failed"]${press ? ', .figure[data-state="idle"]' : ""}`) &&
        Object.keys(settings).every((name) => address.value.query[name] === query[name]);
      onStart();
      await labAtRest(slot);
      if (press) slot.querySelector<HTMLElement>(`[data-testid="${press}"]`)?.click();
      await drawn();
      reveal(slot);
      await labAtRest(slot);
      reveal(slot); // again, since a result can outgrow its place
      const outcome = showsTheRun() && (await job.start({ id, language: language.value }));
      const unfinished = !showsTheRun();
      if (outcome && !unfinished) record(id, guess, outcome);
      status.value = { unfinished };
    } catch (error) {
      status.value = error instanceof Stopped ? {} : { error };
    }
    slot.removeEventListener("click", noteStop, { capture: true });
  }
  return {
    id,
    run,
    busy: status.value.busy ?? false,
    unfinished: status.value.unfinished,
    error: status.value.error ?? job.error,
  };
}
