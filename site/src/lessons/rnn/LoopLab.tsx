/** The main lab of lesson 3. */
import { useSignal } from "@preact/signals";
import { Equation, Letter } from "../../figures/stepper/Equation";
import { t as stepper } from "../../figures/stepper/strings";
import { Player } from "../../figures/unrolled/Player";
import { StateEquation, signed, weightTerm, wordAt } from "../../figures/unrolled/review";
import type { Unrolling } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { brief, fixed, tenths } from "../../platform/ui/format";
import { Slider, Toggle } from "../../platform/ui/inputs";
import { LoopDiagram } from "./LoopDiagram";
import { INPUT_RANGE, settings } from "./settings";
import { t } from "./strings";

function narrate(run: Unrolling, step: number, U: number): string {
  if (step === 0) return t.start();
  const at = step - 1;
  const [x, before, h] = [run.x[at], fixed(run.h_prev[at]), fixed(run.h[at])];
  const sentence = U === 0 ? t.dense : step === 1 ? t.first : x === 0 && before !== fixed(0) ? t.echo : t.mixed;
  return sentence({ word: wordAt(at, x), x: signed(x), before, h, y: fixed(run.y[at]) });
}

function rescore(run: Unrolling, index: number, change: (score: number) => number): void {
  settings.xs.value = (settings.xs.value ?? run.x).map((score, at) => (at === index ? change(score) : score));
}

function Scores({ run }: { run: Unrolling }) {
  return (
    <div class="controls">
      {!isHidden("xs") &&
        (settings.xs.value ?? run.x).map((x, index) => (
          <Slider
            key={index}
            {...INPUT_RANGE}
            name={`x${index + 1}`}
            label={t.scoreOf({ step: index + 1, word: wordAt(index, x) })}
            value={x}
            show={tenths}
            onChange={(next) => rescore(run, index, () => next)}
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
  const now = step - 1;
  const onStep = (next: number) => {
    settings.step.value = next;
  };
  const tools = (
    <>
      <Control setting={settings.loop} />
      {!isHidden("view") && (
        <Toggle
          label={t.folded()}
          name="view"
          value={settings.view.value === "folded"}
          onChange={(folded) => (settings.view.value = folded ? "folded" : "unrolled")}
        />
      )}
    </>
  );

  return (
    <Figure title={t.loopTitle()} sources={[answer]} tools={tools} class="sheet-lab">
      {run && (
        <>
          <Player step={step} steps={run.x.length} onStep={onStep}>
            {narrate(run, step, weights.U)}
          </Player>
          <LoopDiagram
            {...{ run, weights, pointing, step, onStep }}
            folded={settings.view.value === "folded"}
            onSwap={isHidden("xs") ? undefined : (index) => rescore(run, index, (score) => -score || 1)}
          />
          <div class="sheet-foot">
            <ul class="formulas" aria-label={stepper.formulas()}>
              <StateEquation {...{ run, weights, now, loop, pointing }} />
              <Equation
                name={t.output()}
                result={{ symbols: <Letter name="y" sub="t" />, value: run.y[now], part: "y" }}
                pieces={[
                  weightTerm("V", set.V),
                  "×",
                  { symbols: <Letter name="h" sub="t" />, value: run.h[now], part: "h" },
                ]}
                pointing={pointing}
                testId="output-y"
              />
            </ul>
            <div>
              {(["W", "U", "V"] as const).map((name) => (
                <Control
                  key={name}
                  setting={settings[name]}
                  show={tenths}
                  tone={name === "U" ? "c" : "x"}
                  disabled={name === "U" && !loop}
                />
              ))}
              <p class="hint">{t.handSet()}</p>
            </div>
          </div>
          <div>
            <Fold summary={t.more()}>
              <Scores run={run} />
            </Fold>
            <ChartTable
              caption={t.loopTitle()}
              head={[t.step(), "x", "h", "y"]}
              count={run.x.length}
              row={(at) => [`${at + 1} ${wordAt(at, run.x[at])}`, brief(run.x[at]), fixed(run.h[at]), fixed(run.y[at])]}
            />
          </div>
        </>
      )}
    </Figure>
  );
}
