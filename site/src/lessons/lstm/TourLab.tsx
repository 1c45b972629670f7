/** One scene of the tour: a sentence, the valves fitted so far, and what the cell answers at the end. */
import { batch, useSignal } from "@preact/signals";
import { Equation, Letter, type Term, Word } from "../../figures/stepper/Equation";
import { stepperSettings } from "../../figures/stepper/lab/settings";
import type { Pointing } from "../../figures/stepper/moment";
import { names, t as stepper } from "../../figures/stepper/strings";
import { Player } from "../../figures/unrolled/Player";
import type { BeltWord, Tour } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { fixed, tenths } from "../../platform/ui/format";
import { Icon } from "../../platform/ui/Icon";
import { BeltDiagram, isOpen, labelsOf } from "./BeltDiagram";
import { type Stage, settings } from "./settings";
import { endings, happenings, onward, openings, questions, stages, t } from "./strings";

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
  const values = { value: tenths(candidate), before: tenths(c_prev), c: tenths(c), said, target: tour.target };
  const sentence = step === tour.words.length ? endings[tour.stage] : happenings[happening(tour, word)];
  return sentence({ ...values, word: labelsOf(tour)[step - 1] });
}

/** It grows with the valves, and names its terms in words until the whole cell is opened. */
function Formulas({ tour, word, pointing }: { tour: Tour; word?: BeltWord; pointing: Pointing }) {
  const term = (symbols: Term["symbols"], name: "f" | "i" | "candidate" | "c" | "c_prev", show = tenths): Term => ({
    symbols,
    value: word?.[name] ?? (name === "c" ? 0 : undefined),
    part: name === "c_prev" ? "c" : name,
    tone: name === "c_prev" ? "c" : name,
    show,
  });
  const valve = (name: "f" | "i") =>
    tour.valves.includes(name) ? [term(<Letter name={name} />, name, (opening) => fixed(opening, 0)), "×"] : [];
  const [before, candidate] = [
    term(<Word>{t.before()}</Word>, "c_prev"),
    term(<Word>{t.wordValue()}</Word>, "candidate"),
  ];
  return (
    <ul class="formulas" aria-label={stepper.formulas()}>
      <Equation
        name={t.belt()}
        result={term(<Letter name="c" />, "c")}
        pieces={[...valve("f"), before, "+", ...valve("i"), candidate]}
        pointing={pointing}
        testId="state-c"
      />
    </ul>
  );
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
  const pointing = useSignal<string | null>(null);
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
          <Player step={step} steps={steps} onStep={onStep}>
            <span>{narrate(tour, step)}</span>
            {step === steps && !isHidden("stage") && (
              <button type="button" class="primary" data-testid="onward" onClick={goOn}>
                {onward[tour.stage]()}
                <Icon name="next" />
              </button>
            )}
          </Player>
          <BeltDiagram {...{ tour, step, onStep, pointing }} />
          <div class="sheet-foot">
            <Formulas tour={tour} word={tour.words[step - 1]} pointing={pointing} />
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
