/** The main lab of lesson 3. */
import { Equation, Equations } from "../../figures/stepper/Equation";
import { Player } from "../../figures/unrolled/Player";
import { rowName, StateEquation, signed, stepTerm, weightTerm, wordAt } from "../../figures/unrolled/review";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { brief, fixed, tenths } from "../../platform/ui/format";
import { Slider, Toggle } from "../../platform/ui/inputs";
import { LoopDiagram, type Run } from "./LoopDiagram";
import { INPUT_RANGE, settings } from "./settings";
import { t } from "./strings";

const { xs, W, U, V, b, loop, view } = settings;

function narrate(run: Run, at: number): string {
  if (at < 0) return t.start();
  const [x, before, h] = [run.x[at], fixed(run.h[at - 1] ?? 0), fixed(run.h[at])];
  const sentence = run.U === 0 ? t.dense : at === 0 ? t.first : x === 0 && before !== fixed(0) ? t.echo : t.mixed;
  return sentence({ word: wordAt(at, x), x: signed(x), before, h, y: fixed(run.y[at]) });
}

function Bench({ run }: { run: Run }) {
  const step = Math.min(settings.step.value, run.x.length);
  const now = step - 1;
  const onStep = (next: number) => (settings.step.value = next);
  const scores = xs.value ?? run.x;
  const rescore = (index: number, score: number) => (xs.value = scores.map((old, at) => (at === index ? score : old)));
  const onSwap = isHidden("xs") ? undefined : (index: number) => rescore(index, -scores[index] || 1);
  const output = [weightTerm("V", run.V), "×", stepTerm("h", run.h[now])];
  return (
    <>
      <Player step={step} steps={run.x.length} onStep={onStep}>
        {narrate(run, now)}
      </Player>
      <LoopDiagram {...{ run, step, onStep, onSwap }} folded={view.value === "folded"} />
      <div class="sheet-foot split-wide">
        <Equations>
          <StateEquation run={run} now={now} loop={loop.value} />
          <Equation name={t.output()} result={stepTerm("y", run.y[now])} pieces={output} testId="output-y" />
        </Equations>
        <div>
          <Control setting={W} show={tenths} tone="x" />
          <Control setting={U} show={tenths} tone="c" disabled={!loop.value} />
          <Control setting={V} show={tenths} tone="x" />
          <p class="hint">{t.handSet()}</p>
        </div>
      </div>
      <Fold summary={t.more()}>
        <div class="controls">
          {!isHidden("xs") &&
            scores.map((x, index) => (
              <Slider
                key={index}
                {...INPUT_RANGE}
                name={`x${index + 1}`}
                label={t.scoreOf({ step: index + 1, word: wordAt(index, x) })}
                value={x}
                show={tenths}
                onChange={(next) => rescore(index, next)}
              />
            ))}
          <Control setting={b} show={tenths} />
        </div>
      </Fold>
      <ChartTable
        caption={t.loopTitle()}
        head={[t.step(), "x", "h", "y"]}
        count={run.x.length}
        row={(at) => [rowName(run.x, at), brief(run.x[at]), fixed(run.h[at]), fixed(run.y[at])]}
      />
    </>
  );
}

export function LoopLab() {
  const weights = { W: W.value, U: U.value, V: V.value, b: b.value };
  const answer = useCall("rnn.unroll", { xs: xs.value, ...weights, loop: loop.value });
  const fold = (folded: boolean) => (view.value = folded ? "folded" : "unrolled");
  const tools = (
    <>
      <Control setting={loop} />
      {!isHidden("view") && <Toggle label={t.folded()} name="view" value={view.value === "folded"} onChange={fold} />}
    </>
  );
  return (
    <Figure title={t.loopTitle()} sources={[answer]} tools={tools} class="sheet-lab">
      {answer.data && <Bench run={{ ...answer.data, ...weights, U: loop.value ? U.value : 0 }} />}
    </Figure>
  );
}
