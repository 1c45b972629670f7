/** The main lab of lesson 1. */
import { Equation } from "../../figures/stepper/Equation";
import { Edge, Name, Node } from "../../figures/stepper/nodes";
import { Part } from "../../figures/stepper/pointing";
import type { Neuron } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { fixed, tenths } from "../../platform/ui/format";
import { useWidth } from "../../platform/ui/useWidth";
import { Plot, PlotTable, Y_TICKS } from "./Plot";
import { settings } from "./settings";
import { t } from "./strings";
import { letter } from "./terms";

const [HEIGHT, ROW] = [150, 84];
const NAMES = { sigmoid: "σ", tanh: "tanh" };

function Diagram({ run }: { run: Neuron }) {
  const [box, width] = useWidth();
  const tight = width < 460;
  const r = tight ? 21 : 32;
  const at = (place: number) => r + 2 + (place * (width - 2 * r - 4)) / 3;
  const [w, b] = [settings.w.value, settings.b.value];
  const stages = [
    { part: "w", tone: "c", words: t.multiply(), sign: `× ${tenths(w)}`, weight: w },
    { part: "b", tone: "o", words: t.add(), sign: `${b < 0 ? "−" : "+"} ${tenths(Math.abs(b))}`, weight: 1 },
    { part: "y", tone: "i", words: t.squash(), sign: NAMES[settings.activation.value], weight: 1 },
  ];
  const nodes = [
    { part: "x", name: "x", value: run.graph.x },
    { part: "w", name: "wx", value: run.product },
    { part: "b", name: "wx + b", value: run.total },
    { part: "y", name: "y", value: run.graph.y },
  ];
  const label = t.neuron({ product: fixed(run.product), total: fixed(run.total), y: fixed(run.graph.y) });
  return (
    <div ref={box}>
      <svg
        class={`net ${tight ? "tight" : "basics-neuron"}`}
        width={width}
        height={HEIGHT}
        role="img"
        aria-label={label}
      >
        {stages.map(({ part, tone, words, sign, weight }, index) => (
          <Part key={part} name={part} tone={tone}>
            <text class="net-caption" x={at(index + 0.5)} y={ROW - 50}>
              {words}
            </text>
            <text class="basics-sign" x={at(index + 0.5)} y={ROW - 22}>
              {sign}
            </text>
            <Edge from={[at(index) + r, ROW]} to={[at(index + 1) - r - 1, ROW]} weight={weight} />
          </Part>
        ))}
        {nodes.map(({ part, name, value }, index) => (
          <Part key={part} name={part} tone={part === "y" ? "i" : "h"}>
            <Node at={[at(index), ROW]} r={r} value={value} round={part === "y"} />
            <Name at={[at(index), ROW + r + 22]} name={name} />
          </Part>
        ))}
      </svg>
    </div>
  );
}

export function NeuronLab() {
  const { x, w, b, activation } = settings;
  const answer = useCall("basics.neuron", { x: x.value, w: w.value, b: b.value, activation: activation.value });
  const run = answer.data;
  const term = ({ name, value }: typeof x, tone: string) => letter(name, value, tone, tenths);
  return (
    <Figure title={t.neuronTitle()} sources={[answer]} tools={<Control setting={activation} bare />} class="basics-lab">
      {run && (
        <div class="columns">
          <div class="stack">
            <Diagram run={run} />
            <div class="controls basics-sliders">
              <Control setting={x} tone="h" show={tenths} />
              <Control setting={w} tone="c" show={tenths} />
              <Control setting={b} tone="o" show={tenths} />
            </div>
            <ul class="formulas">
              <Equation
                name={t.output()}
                result={letter("y", run.graph.y, "i")}
                pieces={[`${NAMES[activation.value]}(`, term(w, "c"), "×", term(x, "h"), "+", term(b, "o"), ")"]}
                testId="output-y"
              />
            </ul>
          </div>
          <div>
            <Plot
              graph={run.graph}
              xName={t.x()}
              yName={t.y()}
              yTicks={Y_TICKS[activation.value]}
              tone="i"
              height={260}
              drags={x}
            />
            <p class="hint">{t.dragHint()}</p>
            <PlotTable caption={t.neuronTitle()} head={[t.x(), t.y()]} graphs={[run.graph]} />
          </div>
        </div>
      )}
    </Figure>
  );
}
