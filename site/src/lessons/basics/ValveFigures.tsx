/** σ, tanh and ⊙, drawn with the pipes and valves that the LSTM will be built from. */

import { Pipe, Valve } from "../../figures/stepper/plumbing";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief, fixed, percent, tenths } from "../../platform/ui/format";
import { Value } from "../../platform/ui/Value";
import { Plot, PlotTable, Y_TICKS } from "./Plot";
import { settings } from "./settings";
import { t } from "./strings";
import "../../figures/stepper/diagram.css";

/** A pipe, perhaps with a valve half way along it. */
function Lane({
  value,
  valve,
  tone = "c",
}: {
  value: number;
  valve?: { open: number; passed: number };
  tone?: string;
}) {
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

export function SquashFigure() {
  const answer = useCall("basics.squash", { a: settings.a.value });
  const run = answer.data;
  return (
    <Figure narrow title={t.squashTitle()} sources={[answer]}>
      <Control setting={settings.a} show={tenths} />
      {run && (
        <>
          <div class="basics-pair">
            <div>
              <Plot
                graph={run.sigmoid}
                xName="a"
                yName="σ(a)"
                yTicks={Y_TICKS.sigmoid}
                tone="i"
                height={190}
                drags={settings.a}
              />
              <Lane value={1} valve={{ open: run.sigmoid.y, passed: run.sigmoid.y }} />
              <p class="stat tone-i">
                <Value value={run.sigmoid.y} testId="sigmoid" />
                <span class="hint">{t.opens({ share: percent(run.sigmoid.y) })}</span>
              </p>
            </div>
            <div>
              <Plot
                graph={run.tanh}
                xName="a"
                yName="tanh(a)"
                yTicks={Y_TICKS.tanh}
                tone="candidate"
                height={190}
                drags={settings.a}
              />
              <Lane value={run.tanh.y} tone="candidate" />
              <p class="stat tone-candidate">
                <Value value={run.tanh.y} testId="tanh" />
                <span class="hint">{t.carries()}</span>
              </p>
            </div>
          </div>
          <PlotTable caption={t.squashTitle()} head={["a", "σ(a)", "tanh(a)"]} graphs={[run.sigmoid, run.tanh]} />
        </>
      )}
    </Figure>
  );
}

function Vector({ name, values, tone, testId }: { name: string; values: number[]; tone: string; testId?: string }) {
  return (
    <span class={`stat tone-${tone}`}>
      <span class="hint">{name}</span>
      <b class="basics-vector">
        (
        {values.map((value, index) => (
          <span key={index}>
            {index > 0 && ", "}
            <Value value={value} show={brief} testId={testId && `${testId}-${index + 1}`} />
          </span>
        ))}
        )
      </b>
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
              <Lane value={run.values[index]} valve={{ open: run.gates[index], passed: run.passed[index] }} />
              <b class="value tone-c">{fixed(run.passed[index])}</b>
            </div>
          ))}
          <p class="narration basics-sum">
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
