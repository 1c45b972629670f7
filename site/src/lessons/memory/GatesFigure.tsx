/** A network from the race, opened in the stepper on the student's sentence. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { words } from "../../figures/race/strings";
import { Stepper } from "../../figures/stepper/Stepper";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { contestants } from "./contestants";
import { chosenSentence, settings } from "./settings";
import { t } from "./strings";

export function GatesFigure() {
  const { rules, weights, caption } = contestants();
  const cell = settings.cell.value;
  const own = weights?.[cell] ?? null;
  const call = useCall(
    "memory.gates",
    { rules, cell, weights: own, sentence: chosenSentence(), words: words() },
    { restingOn: settings.fillers.value?.length ?? rules.distance },
  );
  const gates = call.data;
  const step = useSignal(1);
  // Python's pick stands until the student chooses a unit of this network.
  const picked = useSignal<number | null>(null);
  useLayoutEffect(() => {
    picked.value = null;
  }, [cell, own]);
  const unit = {
    get value() {
      return picked.value ?? (gates?.unit ?? 0) + 1;
    },
    set value(next) {
      picked.value = next;
    },
  };
  const tools = (
    <>
      <span class="hint">{caption}</span>
      <Control setting={settings.cell} bare />
    </>
  );
  return (
    <Figure title={t.gatesTitle()} sources={[call]} tools={tools}>
      {gates && (
        <Stepper
          walk={gates.walk}
          step={step}
          unit={unit}
          compare={(index) => ({
            title: t.memory(),
            curves: [{ label: t.flipped(), tone: "rnn", dash: [5, 3], values: gates.flipped[index], stairs: true }],
            panels: [],
          })}
        />
      )}
    </Figure>
  );
}
