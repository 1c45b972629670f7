/** σ, tanh and ⊙, drawn with the pipes and valves that the LSTM will be built from. */

import { Pipe, Valve } from "../../figures/stepper/plumbing";
import type { FunctionGraph } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief, fixed, percent, tenths } from "../../platform/ui/format";
import { Stat, Value } from "../../platform/ui/Value";
import { Plot, PlotTable, Y_TICKS } from "./Plot";
import { settings } from "./settings";
import { t } from "./strings";
import "../../figures/stepper/diagram.css";

/** A pipe, perhaps with a valve half way along it. */
function Lane({ value, valve, tone }: { value: number; valve?: { open: number; passed: number }; tone: string }) {
  return (
    <svg class="basics-lane" viewBox="0 0 220 64" aria-hidden="true">
      <Pipe d="M0 32H220" value={value} tone={tone} />
      {valve && (
        <g class="tone-i">
          <Pipe d="M110 32H220" value={valve.passed} tone={tone} />
          <Valve x={110} y={32} open={valve.open} />
        </g>
      )}
    </svg>
  );
}

/** σ opens a valve, and tanh flows down a pipe. */
function Squashed({ name, graph }: { name: "sigmoid" | "tanh"; graph: FunctionGraph }) {
  const { y } = graph;
  const [yName, tone] = name === "sigmoid" ? ["σ(a)", "i"] : ["tanh(a)", "candidate"];
  return (
    <div>
      <Plot graph={graph} xName="a" yName={yName} yTicks={Y_TICKS[name]} tone={tone} height={190} drags={settings.a} />
      {name === "sigmoid" ? <Lane value={1} valve={{ open: y, passed: y }} tone="c" /> : <Lane value={y} tone={tone} />}
      <Stat value={y} tone={tone} testId={name} />
      <span class="hint">{name === "sigmoid" ? t.opens({ share: percent(y) }) : t.carries()}</span>
    </div>
  );
}

export function SquashFigure() {
  const answer = useCall("basics.squash", { a: settings.a.value });
  const run = answer.data;
  return (
    <Figure narrow title={t.squashTitle()} sources={[answer]}>
      <Control setting={settings.a} show={tenths} />
      {run && (
        <>
          <div class="basics-pair">
            <Squashed name="sigmoid" graph={run.sigmoid} />
            <Squashed name="tanh" graph={run.tanh} />
          </div>
          <PlotTable caption={t.squashTitle()} head={["a", "σ(a)", "tanh(a)"]} graphs={[run.sigmoid, run.tanh]} />
        </>
      )}
    </Figure>
  );
}

function Vector({ name, values, tone, testId }: { name: string; values: number[]; tone: string; testId?: string }) {
  const parts = values.map((value, index) => [
    index > 0 && ", ",
    <Value key={index} value={value} show={brief} testId={testId && `${testId}-${index + 1}`} />,
  ]);
  return (
    <span class={`stat tone-${tone}`}>
      <span class="hint">{name}</span>
      <b class="unbroken">({parts})</b>
    </span>
  );
}

export function VectorFigure() {
  const gates = [settings.gate1, settings.gate2, settings.gate3];
  const answer = useCall("basics.gate", { gates: gates.map((gate) => gate.value) });
  const run = answer.data;
  return (
    <Figure narrow title={t.vectorTitle()} sources={[answer]}>
      {run && (
        <>
          {gates.map((gate, index) => (
            <div key={gate.name} class="basics-gate">
              <div>
                <Control setting={gate} tone="i" show={tenths} />
              </div>
              <b class="value tone-c">{tenths(run.values[index])}</b>
              <Lane value={run.values[index]} valve={{ open: run.gates[index], passed: run.passed[index] }} tone="c" />
              <b class="value tone-c">{fixed(run.passed[index])}</b>
            </div>
          ))}
          <p class="narration basics-sum row">
            <Vector name={t.valves()} values={run.gates} tone="i" />
            <span>⊙</span>
            <Vector name={t.values()} values={run.values} tone="c" />
            <span>=</span>
            <Vector name={t.passed()} values={run.passed} tone="c" testId="passed" />
          </p>
        </>
      )}
    </Figure>
  );
}
