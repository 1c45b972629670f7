/** A lesson's own lab, set as a question describes it. Its settings are in the slide's address. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { LessonFigure } from "../../pages/LessonPage";
import { python, Stopped } from "../../platform/python/client";
import { address, type Query, replaceAddress } from "../../platform/state/address";
import { textOf } from "../../platform/state/settings";
import { ErrorNotice, loadingText } from "../../platform/ui/Figure";
import { labAtRest } from "../../student/predictions/useExperiment";
import { type Ask, type Lab, labOf } from "../plans";
import { Fitted } from "./Fitted";
import "./labs.css";

async function setUp(ask: Ask, { lesson, query }: Lab): Promise<{ query: Query; press?: string | null }> {
  if (!("prediction" in ask)) return { query, press: ask.press };
  const { settings, press } = await python.call("quiz.predictions.setup", { id: ask.prediction });
  const texts = Object.entries(settings).flatMap(([name, value]) => {
    const text = value === null ? undefined : textOf(lesson.settings[name], value);
    return text === undefined ? [] : [[name, text]];
  });
  return { query: Object.fromEntries(texts), press };
}

export function LiveLab({ ask }: { ask: Ask }) {
  const lab = labOf(ask) as Lab;
  const slot = useRef<HTMLDivElement>(null);
  const status = useSignal<{ ready?: boolean; press?: string | null; pressed?: boolean; error?: unknown }>({});
  useEffect(() => {
    const element = slot.current as HTMLElement;
    async function start() {
      const { query, press } = await setUp(ask, lab);
      if (!element.isConnected) return;
      // What the teacher changed before a reload stays.
      replaceAddress({ ...address.value, query: { ...query, ...address.value.query } });
      status.value = { ready: true, press };
      if (!press) return;
      // A lab that first reads the notebook is at rest before its button is there.
      const button = () => element.querySelector<HTMLElement>(`[data-testid="${press}"]:enabled`);
      do await labAtRest(element);
      while (element.isConnected && !button());
      button()?.click();
      status.value = { ...status.value, pressed: true };
    }
    start().catch((error) => (status.value = error instanceof Stopped ? {} : { error }));
  }, [python.generation.value]);
  const { ready, press, pressed, error } = status.value;
  return (
    <div ref={slot} class="present-lab" data-press={press} aria-busy={!ready || Boolean(press && !pressed)}>
      {error !== undefined && <ErrorNotice error={error} />}
      {!ready && error === undefined && <p class="hint">{loadingText()}</p>}
      {ready && (
        <Fitted>
          <LessonFigure lesson={lab.lesson} name={lab.figure} main />
        </Fitted>
      )}
    </div>
  );
}

/** Takes the lab on show one step, if it has one to take that way. A prediction's lab stays as it was set. */
export function stepLab(ask: Ask, direction: 1 | -1): boolean {
  const lab = labOf(ask);
  if (!lab || "prediction" in ask || ask.to === undefined) return false;
  const { step } = lab.lesson.settings;
  const [now, first] = [Number(step.value), Number(lab.query.step ?? step.fallback)];
  if (direction > 0 ? now >= ask.to : now <= first) return false;
  step.value = now + direction;
  return true;
}
