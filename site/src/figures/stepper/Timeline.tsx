/** A walk's curves, gate strips and heat map, all aligned with its inputs. A click goes to that step. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Walk } from "../../generated/labs";
import { ChartTable } from "../../platform/ui/DataTable";
import { fixed } from "../../platform/ui/format";
import { Select } from "../../platform/ui/inputs";
import { useWidth } from "../../platform/ui/useWidth";
import { type Curve, CurvePanel, GateStrip, HeatMap, type Panel } from "./lanes";
import { GATES, memoryOf, type Quantity, symbolOf, toneOf, visible } from "./moment";
import { names, t } from "./strings";
import { keepInView } from "./Tape";
import type { Position } from "./Transport";
import "./timeline.css";

/** A title and further curves for the memory's panel, and further panels. */
export type Comparison = Partial<Panel> & { panels?: Panel[] };
type Props = Position & Comparison & { walk: Walk; marks: number[]; unit: number; onUnit(unit: number): void };

const GUTTER = 40;

export function Timeline({ walk, marks, step, onStep, unit, onUnit, title, curves = [], panels = [] }: Props) {
  const { cell, labels, values } = walk;
  const memory = memoryOf(cell);
  const named = (name: Quantity) => `${names[name]()} ${symbolOf(cell, name)}`;
  const curve = (name: Quantity, label: string) => ({ label, tone: toneOf(cell, name), values: values[name][unit] });
  const state = { ...curve(memory, `${cell.toUpperCase()} ${memory}`), start: walk.start[memory][unit], stairs: true };
  const gates = GATES[cell].map((gate) => curve(gate, named(gate)));
  const series: Curve[] = [state, ...curves, ...panels.flatMap((panel) => panel.curves), ...gates];

  const chosen = useSignal<Quantity>(memory);
  const quantities = [...new Set<Quantity>([memory, "h", ...GATES[cell]])];
  const coloured = quantities.includes(chosen.value) ? chosen.value : memory;
  const heat = { title: t.heatMap({ name: named(coloured) }), rows: values[coloured], tone: toneOf(cell, coloured) };
  const units = values.h.map((_, index): [number, string] => [index, t.unitNumber({ number: index + 1 })]);

  const [box, room] = useWidth();
  const longest = Math.max(...labels.map((label) => (/\p{Extended_Pictographic}/u.test(label) ? 1 : label.length)));
  const narrowest = longest > 2 ? Math.min(longest, 6) * 11 : 11;
  const column = Math.max(narrowest, Math.min(72, Math.floor((room - GUTTER) / labels.length)));
  const grid = { column, width: column * labels.length };
  useLayoutEffect(() => keepInView(box.current, GUTTER + (step - 0.5) * column), [step, column]);
  const goToPointer = (event: MouseEvent & { currentTarget: Element }) => {
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left - GUTTER;
    onStep(Math.min(Math.max(Math.ceil(x / column), 0), labels.length));
  };
  const sizes = { width: `${GUTTER + grid.width}px`, "--room": `${room}px`, "--step": `${column}px` };

  return (
    <>
      {units.length > 1 && (
        <div class="row unit-picker">
          <Select label={t.unit()} name="unit" value={unit} options={units} onChange={onUnit} />
          <Select
            label={t.quantity()}
            value={coloured}
            options={quantities.map((name) => [name, named(name)])}
            onChange={(name) => (chosen.value = name)}
          />
        </div>
      )}
      {/* biome-ignore lint/a11y/useSemanticElements: a scrolling box, not a form's fieldset */}
      <div class="timeline scrolls" ref={box} tabIndex={0} role="group" aria-label={t.timeline()}>
        <div class="lanes stack" style={sizes} onPointerUp={goToPointer}>
          {step > 0 && <div class="cursor" style={{ left: `${GUTTER + (step - 1) * column}px` }} />}
          <CurvePanel title={title ?? named(memory)} curves={[state, ...curves]} {...grid} step={step} />
          <div class="lane lane-labels" aria-hidden="true">
            <span class="lane-axis" />
            {labels.map((label, index) => (
              <span key={index} class={marks.includes(index) ? "marked" : undefined}>
                {label}
              </span>
            ))}
          </div>
          {gates.map((gate) => (
            <GateStrip key={gate.tone} {...gate} {...grid} />
          ))}
          {panels.map((panel, index) => (
            <CurvePanel key={index} {...panel} {...grid} step={step} />
          ))}
          {units.length > 1 && <HeatMap {...heat} {...grid} unit={unit} onUnit={onUnit} />}
        </div>
      </div>
      <ChartTable
        caption={t.timeline()}
        head={[t.step(), ...series.map(({ label }) => label)]}
        count={labels.length}
        row={(at) => [`${at + 1} ${visible(labels[at])}`, ...series.map((one) => fixed(one.values[at], 3))]}
      />
    </>
  );
}
