/** The stepper: one cell on one sequence, a step at a time. It draws any `Walk`, hand-set or trained. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Walk } from "../../generated/labs";
import { fixed, percent } from "../../platform/ui/format";
import { Select } from "../../platform/ui/inputs";
import { CellDiagram } from "./CellDiagram";
import { Formulas } from "./Formulas";
import { GATES, type Moment, memoryOf, momentOf, type Quantity, symbolOf, toneOf } from "./moment";
import { Narration } from "./Narration";
import { events, names, t } from "./strings";
import { type Marking, Tape } from "./Tape";
import { type Curve, type Panel, Timeline } from "./Timeline";
import { Transport } from "./Transport";

type Slot = { value: number };
type Props = Partial<Marking> & {
  walk: Walk;
  /** Pass settings to keep the step (from 0) and the unit (from 1) in the URL. */
  step?: Slot;
  unit?: Slot;
  holds?: Record<string, number>;
  /** Shown beside the transport. */
  input?: ComponentChildren;
  /** More for the timeline, given the selected unit (from 0). */
  compare?(unit: number): { title: string; curves: Curve[]; panels: Panel[] };
  /** Shown under the diagram. */
  children?(step: number, unit: number): ComponentChildren;
};

function narrate(walk: Walk, moment: Moment, unit: number, step: number): string {
  const memory = memoryOf(walk);
  if (step === 0) return walk.start[memory].some(Boolean) ? events.handedOver() : events.start();
  return events[walk.events[unit][step - 1]]({
    keep: percent(moment.now("keep") ?? 0),
    admit: percent(moment.now("admit") ?? 0),
    before: fixed(moment.before(memory)),
    after: fixed(moment.now(memory) ?? 0),
  });
}

export function Stepper({ walk, marks = [], onMark, holds, input, compare, children, ...slots }: Props) {
  const own = { step: useSignal(0), unit: useSignal(1) };
  const { step: stepSlot = own.step, unit: unitSlot = own.unit } = slots;
  const pointing = useSignal<string | null>(null);
  const chosen = useSignal<Quantity | null>(null);

  const { cell, labels } = walk;
  const units = walk.values.h.length;
  const step = Math.min(stepSlot.value, labels.length);
  const unit = Math.min(unitSlot.value, units) - 1;
  const moment = momentOf(walk, unit, step);
  const onStep = (next: number) => {
    stepSlot.value = next;
  };
  const onSelect = (next: number) => {
    unitSlot.value = next + 1;
  };

  const memory = memoryOf(walk);
  const named = (name: Quantity) => `${names[name]()} ${symbolOf(cell, name)}`;
  const quantities = [...new Set<Quantity>([memory, "h", ...GATES[cell]])];
  const coloured = chosen.value && quantities.includes(chosen.value) ? chosen.value : memory;
  const extra = compare?.(unit);
  const state: Curve = {
    label: `${cell.toUpperCase()} ${memory}`,
    tone: toneOf(cell, memory),
    values: walk.values[memory][unit],
    start: walk.start[memory][unit],
    stairs: true,
  };

  return (
    <div class="stepper">
      <div class="stepper-top">
        {input}
        <Transport step={step} steps={labels.length} onStep={onStep} />
      </div>
      <Tape {...{ labels, step, onStep, marks, onMark }} />
      <Narration>{narrate(walk, moment, unit, step)}</Narration>
      <div class="stepper-cell">
        <CellDiagram moment={moment} pointing={pointing} />
        <Formulas moment={moment} pointing={pointing} holds={holds} />
      </div>
      {children?.(step, unit)}
      {units > 1 && (
        <div class="row unit-picker">
          <Select
            label={t.unit()}
            name="unit"
            value={unit}
            options={walk.values.h.map((_, index) => [index, t.unitNumber({ number: index + 1 })])}
            onChange={onSelect}
          />
          <Select
            label={t.quantity()}
            value={coloured}
            options={quantities.map((name) => [name, named(name)])}
            onChange={(name) => {
              chosen.value = name;
            }}
          />
        </div>
      )}
      {labels.length > 0 && (
        <Timeline
          {...{ labels, marks, step, onStep }}
          panels={[
            { title: extra?.title ?? named(memory), curves: [state, ...(extra?.curves ?? [])] },
            ...(extra?.panels ?? []),
          ]}
          strips={GATES[cell].map((gate) => ({
            symbol: gate,
            label: named(gate),
            tone: gate,
            values: walk.values[gate][unit],
          }))}
          heat={
            units > 1
              ? {
                  title: t.heatMap({ name: named(coloured) }),
                  rows: walk.values[coloured],
                  tone: toneOf(cell, coloured),
                  selected: unit,
                  onSelect,
                }
              : undefined
          }
        />
      )}
    </div>
  );
}
