/** One scene of the tour: a sentence, the valves fitted so far, and what the cell answers at the end. */
import { batch } from "@preact/signals";
import { Equation, Equations, Letter, type Term, Word } from "../../figures/stepper/Equation";
import { stepperSettings } from "../../figures/stepper/lab/settings";
import { names } from "../../figures/stepper/strings";
import { Player } from "../../figures/unrolled/Player";
import type { BeltWord, Tour } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { fixed, tenths } from "../../platform/ui/format";
import { Icon } from "../../platform/ui/Icon";
import { BeltDiagram, labelsOf } from "./BeltDiagram";
import { type Stage, settings } from "./settings";
import { endings, happenings, onward, openings, questions, stages, t } from "./strings";

const isOpen = (gate: number): boolean => gate > 0.5;

function happening(tour: Tour, word: BeltWord): keyof typeof happenings {
  if (!isOpen(word.f)) return "cleared";
  if (!isOpen(word.o) && word.digit === null) return "silent";
  if (!tour.valves.includes("i")) return "loaded";
  return isOpen(word.i) ? "admitted" : "refused";
}

function narrate(tour: Tour, step: number): string {
  if (step === 0) return openings[tour.stage]();
  const word = tour.words[step - 1];
  const { said, candidate, c_prev, c } = word;
  const change = `${tenths(c_prev)}\u00a0→\u00a0${tenths(c)}`;
  const values = { value: tenths(candidate), change, c: tenths(c), said, target: tour.target };
  const sentence = step === tour.words.length ? endings[tour.stage] : happenings[happening(tour, word)];
  return sentence({ ...values, word: labelsOf(tour)[step - 1] });
}

/** It grows with the valves, and names its terms in words until the whole cell is opened. */
function Formula({ tour, word }: { tour: Tour; word?: BeltWord }) {
  const term = (symbols: Term["symbols"], value: number | undefined, part: string, show = tenths): Term => ({
    symbols,
    value,
    part,
    tone: part,
    show,
  });
  const valve = (name: "f" | "i") =>
    tour.valves.includes(name) ? [term(<Letter name={name} />, word?.[name], name, (open) => fixed(open, 0)), "×"] : [];
  const kept = [...valve("f"), term(<Word>{t.before()}</Word>, word?.c_prev, "c")];
  const added = [...valve("i"), term(<Word>{t.wordValue()}</Word>, word?.candidate, "candidate")];
  const c = term(<Letter name="c" />, word?.c ?? 0, "c");
  return <Equation name={t.belt()} result={c} pieces={[...kept, "+", ...added]} testId="state-c" />;
}

const goTo = (scene: Stage, step: number) =>
  batch(() => {
    settings.stage.value = scene;
    stepperSettings.step.value = step;
  });

/** A scene opens at its start, where it says what its valve is for. */
export const openScene = (scene: Stage) => goTo(scene, 0);

export function TourLab({ stage }: { stage: Tour["stage"] }) {
  const answer = useCall("lstm.tour", { stage, digit: settings.digit.value });
  const tour = answer.data;
  const steps = tour?.words.length ?? 0;
  const step = Math.min(stepperSettings.step.value, steps);
  const onStep = (next: number) => goTo(stage, next);
  const goOn = (event: { currentTarget: HTMLElement }) => {
    const order = Object.keys(stages) as Stage[];
    const slot = event.currentTarget.closest(".figure-slot");
    openScene(order[order.indexOf(stage) + 1]);
    // This button is about to go, and on a phone the next scene starts a screen higher.
    requestAnimationFrame(() => {
      const next = slot?.querySelector<HTMLElement>('[data-testid="step"]');
      (next ?? slot?.querySelector<HTMLElement>(".tour-stages :checked"))?.focus({ preventScroll: true });
      if (slot && slot.getBoundingClientRect().top < 0) slot.scrollIntoView();
    });
  };

  return (
    <Figure title={questions[tour?.stage ?? stage]()} sources={[answer]} class="sheet-lab tour">
      {tour && (
        <>
          <Player key={stage} step={step} steps={steps} onStep={onStep}>
            <span>{narrate(tour, step)}</span>
            {step === steps && !isHidden("stage") && (
              <Button class="primary" label={onward[tour.stage]()} testId="onward" onClick={goOn}>
                <Icon name="next" />
              </Button>
            )}
          </Player>
          <BeltDiagram {...{ tour, step, onStep }} />
          <div class="sheet-foot split-wide">
            <Equations>
              <Formula tour={tour} word={tour.words[step - 1]} />
            </Equations>
            <div>
              <Control setting={settings.digit} />
              <p class="hint">{t.handSet()}</p>
            </div>
          </div>
          <ChartTable
            caption={questions[tour.stage]()}
            head={[t.word(), t.wordValue(), ...tour.valves.map((valve) => names[valve]()), t.belt(), t.said()]}
            count={steps}
            row={(at) => {
              const word = tour.words[at];
              const numbers = [word.candidate, ...tour.valves.map((valve) => word[valve]), word.c];
              return [labelsOf(tour)[at], ...numbers.map(tenths), word.said || "…"];
            }}
          />
        </>
      )}
    </Figure>
  );
}
