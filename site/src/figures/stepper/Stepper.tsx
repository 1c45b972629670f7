/** The stepper: one cell on one sequence, a step at a time. It draws any `Walk`, hand-set or trained. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Walk } from "../../generated/labs";
import { fixed, percent } from "../../platform/ui/format";
import { CellDiagram } from "./CellDiagram";
import { Formulas } from "./Formulas";
import { memoryOf, momentOf } from "./moment";
import { events } from "./strings";
import { type Marking, Tape } from "./Tape";
import { type Comparison, Timeline } from "./Timeline";
import { Transport } from "./Transport";

type Props = Partial<Marking> & {
  walk: Walk;
  /** Pass settings to keep the step (from 0) and the unit (from 1) in the URL. */
  step?: { value: number };
  unit?: { value: number | null };
  /** The unit that is shown while `unit` is null. */
  usualUnit?: number;
  holds?: Record<string, number>;
  /** Shown beside the transport. */
  input?: ComponentChildren;
  /** More for the timeline, given the selected unit (from 0). */
  compare?(unit: number): Comparison;
  /** Shown under the diagram. */
  children?(step: number, unit: number): ComponentChildren;
};

function narrate(walk: Walk, unit: number, step: number): string {
  const memory = memoryOf(walk.cell);
  if (step === 0) return walk.start[memory].some(Boolean) ? events.handedOver() : events.start();
  const { now, before } = momentOf(walk, unit, step);
  const [keep, admit] = ["keep", "admit"].map((share) => percent(now(share) ?? 0));
  const change = `${fixed(before(memory))}\u00a0→\u00a0${fixed(now(memory) ?? 0)}`;
  return events[walk.events[unit][step - 1]]({ keep, admit, change });
}

export function Stepper({ walk, marks = [], onMark, usualUnit = 1, holds, input, compare, children, ...given }: Props) {
  const own = { step: useSignal(0), unit: useSignal<number | null>(null) };
  const { step: chosenStep = own.step, unit: chosenUnit = own.unit } = given;
  const { labels } = walk;
  const step = Math.min(chosenStep.value, labels.length);
  const unit = Math.min(chosenUnit.value ?? usualUnit, walk.values.h.length) - 1;
  const onStep = (next: number) => (chosenStep.value = next);
  const onUnit = (next: number) => (chosenUnit.value = next + 1);
  const moment = momentOf(walk, unit, step);
  return (
    <div class="stepper stack">
      <div class="stepper-top row">
        {input}
        <Transport step={step} steps={labels.length} onStep={onStep} />
      </div>
      <Tape {...{ labels, step, onStep, marks, onMark }} />
      <p class="narration" role="status" data-testid="narration">
        {narrate(walk, unit, step)}
      </p>
      <div class="stepper-cell split-wide">
        <CellDiagram moment={moment} />
        <Formulas moment={moment} holds={holds} />
      </div>
      {children?.(step, unit)}
      {labels.length > 0 && <Timeline {...{ walk, marks, step, onStep, unit, onUnit }} {...compare?.(unit)} />}
    </div>
  );
}
