/** The main lab of lesson 3. */
import { useSignal } from "@preact/signals";
import type { Unrolling } from "../../generated/labs";
import { useCall } from "../../python/hooks";
import { isHidden } from "../../state/page";
import { Equation, Letter, type Term } from "../../stepper/Equation";
import type { Pointing } from "../../stepper/moment";
import { names, t as stepper } from "../../stepper/strings";
import { Transport } from "../../stepper/Transport";
import { Control } from "../../ui/Control";
import { ChartTable } from "../../ui/DataTable";
import { Figure } from "../../ui/Figure";
import { Fold } from "../../ui/Fold";
import { brief, fixed, tenths } from "../../ui/format";
import { Slider } from "../../ui/inputs";
import { LoopDiagram, type Weights } from "./LoopDiagram";
import { INPUT_RANGE, settings } from "./settings";
import { t } from "./strings";

function Formulas({
  run,
  weights,
  step,
  pointing,
}: {
  run: Unrolling;
  weights: Weights;
  step: number;
  pointing: Pointing;
}) {
  const weight = (name: keyof Weights, tone = "x"): Term => ({
    symbols: <Letter name={name} />,
    value: weights[name],
    part: name === "b" ? "h" : name,
    tone,
    show: tenths,
  });
  const value = (part: keyof Unrolling, tone = "h"): Term => ({
    symbols: <Letter name={part[0]} sub={part === "h_prev" ? "t−1" : "t"} />,
    value: run[part][step - 1],
    part,
    tone,
  });
  const past = settings.loop.value ? ["+", weight("U", "c"), "×", value("h_prev", "c")] : [];
  return (
    <ul class="formulas rnn-formulas" aria-label={stepper.formulas()}>
      <Equation
        name={names.h()}
        result={{ ...value("h"), value: run.h[step - 1] ?? 0 }}
        pieces={["tanh(", weight("W"), "×", value("x", "x"), ...past, "+", weight("b"), ")"]}
        pointing={pointing}
        testId="state-h"
      />
      <Equation
        name={t.output()}
        result={value("y")}
        pieces={[weight("V"), "×", value("h")]}
        pointing={pointing}
        testId="output-y"
      />
    </ul>
  );
}

function narrate(run: Unrolling, step: number, U: number): string {
  if (step === 0) return t.start();
  const at = step - 1;
  const sentence =
    U === 0 ? t.dense : step === 1 ? t.first : run.x[at] === 0 && fixed(run.h_prev[at]) !== fixed(0) ? t.echo : t.mixed;
  return sentence({ x: brief(run.x[at]), before: fixed(run.h_prev[at]), h: fixed(run.h[at]), y: fixed(run.y[at]) });
}

function Inputs() {
  const xs = settings.xs.value;
  return (
    <div class="controls">
      {!isHidden("xs") &&
        xs.map((x, index) => (
          <Slider
            key={index}
            {...INPUT_RANGE}
            name={`x${index + 1}`}
            label={t.inputAt({ step: index + 1 })}
            value={x}
            show={tenths}
            onChange={(next) => {
              settings.xs.value = xs.map((old, at) => (at === index ? next : old));
            }}
          />
        ))}
      <Control setting={settings.b} show={tenths} />
    </div>
  );
}

export function LoopLab() {
  const loop = settings.loop.value;
  const set = { W: settings.W.value, U: settings.U.value, V: settings.V.value, b: settings.b.value };
  const answer = useCall("rnn.unroll", { xs: settings.xs.value, ...set, loop });
  const pointing = useSignal<string | null>(null);
  const run = answer.data;
  const weights = { ...set, U: loop ? set.U : 0 };
  const step = Math.min(settings.step.value, run?.x.length ?? 0);
  const onStep = (next: number) => {
    settings.step.value = next;
  };
  const tools = (
    <>
      <Control setting={settings.loop} />
      <Control setting={settings.view} bare />
    </>
  );

  return (
    <Figure title={t.loopTitle()} sources={[answer]} tools={tools} class="rnn-lab">
      {run && (
        <>
          <div class="rnn-bench">
            <LoopDiagram {...{ run, weights, pointing, step, onStep }} folded={settings.view.value === "folded"} />
            <div class="stack">
              <Transport step={step} steps={run.x.length} onStep={onStep} />
              <Formulas {...{ run, weights, step, pointing }} />
              <div class="rnn-weights">
                {(["W", "U", "V"] as const).map((name) => (
                  <Control
                    key={name}
                    setting={settings[name]}
                    show={tenths}
                    tone={name === "U" ? "c" : "x"}
                    disabled={name === "U" && !loop}
                  />
                ))}
              </div>
              <p class="hint">{t.handSet()}</p>
            </div>
          </div>
          <p class="narration" role="status" data-testid="narration">
            {narrate(run, step, weights.U)}
          </p>
          <div>
            <Fold summary={t.more()}>
              <Inputs />
            </Fold>
            <ChartTable
              caption={t.loopTitle()}
              head={[t.step(), "x", "h", "y"]}
              count={run.x.length}
              row={(at) => [at + 1, brief(run.x[at]), fixed(run.h[at]), fixed(run.y[at])]}
            />
          </div>
        </>
      )}
    </Figure>
  );
}
