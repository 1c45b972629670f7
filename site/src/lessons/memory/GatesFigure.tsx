/** A network from the race, opened in the stepper on the student's sentence. */
import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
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
  const asked = { rules, cell, weights: own, sentence: chosenSentence(), words: words() };
  const call = useCall("memory.gates", asked, { restingOn: settings.fillers.value?.length ?? rules.distance });
  const gates = call.data;
  const step = useSignal(1);
  // Python's pick stands until the student chooses a unit of this network.
  const unit = useMemo(() => signal<number | null>(null), [cell, own]);
  const flipped = { label: t.flipped(), tone: "rnn", dash: [5, 3], stairs: true };
  const compare = (index: number) => ({
    title: t.memory(),
    curves: [{ ...flipped, values: gates?.flipped[index] ?? [] }],
  });
  const tools = (
    <>
      <span class="hint">{caption}</span>
      <Control setting={settings.cell} bare />
    </>
  );
  return (
    <Figure title={t.gatesTitle()} sources={[call]} tools={tools}>
      {gates && <Stepper walk={gates.walk} {...{ step, unit, compare }} usualUnit={gates.unit + 1} />}
    </Figure>
  );
}
