/** The main lab of lesson 4: forward, the loss, and back. */
import { LEAST_SHARE, share, size } from "../../figures/reach/sizes";
import { Equation, Equations, Letter, type Term, Word } from "../../figures/stepper/Equation";
import { Player } from "../../figures/unrolled/Player";
import { rowName, StateEquation, signed, weightTerm, wordAt } from "../../figures/unrolled/review";
import type { Backward } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { brief, fixed, tenths } from "../../platform/ui/format";
import { Segments } from "../../platform/ui/inputs";
import { BackwardDiagram, indexAt } from "./BackwardDiagram";
import { settings, WORDS } from "./settings";
import { t } from "./strings";

/** Only the formula of this step. */
function Formula({ run, step }: { run: Backward; step: number }) {
  const now = indexAt(step);
  if (step < 0) return <StateEquation run={run} now={now} />;
  const y: Term = { symbols: <Letter name="y" />, value: run.y, part: "y" };
  const miss = [y, "−", { symbols: <Word>{t.targetName()}</Word>, value: run.target, part: "target", tone: "warning" }];
  if (step === 0) {
    const loss = { symbols: <Letter name="L" />, value: run.loss, part: "loss", tone: "error" };
    return <Equation name={t.loss()} result={loss} pieces={["(", ...miss, ")²"]} testId="error" />;
  }
  const g = (index: number): Term => ({
    symbols: <Letter name="g" sub={index + 1} />,
    value: run.gradient[index],
    part: `g${index}`,
    tone: "error",
    show: (value) => size(value, 3),
  });
  const slope: Term = { symbols: "tanh′", value: run.slope[now + 1], part: `h${now + 1}`, show: size };
  const pieces =
    step === 1
      ? ["2 × (", ...miss, ") ×", weightTerm("V", run.V)]
      : [g(now + 1), "×", { ...weightTerm("U", run.U), part: `factor${now}` }, "×", slope];
  return <Equation name={t.gradient()} result={g(now)} pieces={pieces} testId="gradient" />;
}

function narrate(run: Backward, step: number): string {
  const now = indexAt(step);
  if (step === 0) return t.atAnswer({ y: fixed(run.y), target: signed(run.target), loss: fixed(run.loss) });
  const word = wordAt(now, run.x[now]);
  if (step < 0) return (now === 0 ? t.atStart : t.reading)({ word, h: fixed(run.h[now]) });
  if (step === 1) return t.atLast();
  const left = run.share[now] < LEAST_SHARE ? t.under({ share: share(LEAST_SHARE) }) : share(run.share[now]);
  return (now === 0 ? t.atFirst : t.atEarlier)({ word, factor: size(run.factor[now + 1]), share: left });
}

const positionOf = (step: number): string =>
  step === 0
    ? t.comparing()
    : (step < 0 ? t.forwardAt : t.backAt)({ step: step < 0 ? WORDS + step + 1 : step, steps: WORDS });

export function BackwardLab() {
  const answer = useCall("gradients.backward", { U: settings.U.value });
  const run = answer.data;
  const step = settings.step.value;
  const onStep = (next: number) => (settings.step.value = next);
  const options = [t.forwardPhase, t.lossPhase, t.backPhase].map((name, n): [number, string] => [n - 1, name()]);
  const onPhase = (sign: number) => onStep(sign < 0 ? -WORDS : sign);
  const phases = <Segments bare label={t.phase()} value={Math.sign(step)} options={options} onChange={onPhase} />;
  return (
    <Figure title={t.backwardTitle()} sources={[answer]} tools={phases} class="sheet-lab gradients-lab">
      {run && (
        <>
          <Player step={step} first={-WORDS} steps={WORDS} onStep={onStep} position={positionOf(step)}>
            {narrate(run, step)}
          </Player>
          <BackwardDiagram {...{ run, step, onStep }} />
          <div class="sheet-foot split-wide">
            <Equations>
              <Formula run={run} step={step} />
            </Equations>
            <Control setting={settings.U} tone="c" show={tenths} />
          </div>
          <ChartTable
            caption={t.backwardTitle()}
            head={[t.step(), "x", "h", "tanh′", t.factor(), t.gradient(), t.share()]}
            count={WORDS}
            row={(at) => [
              rowName(run.x, at),
              brief(run.x[at]),
              fixed(run.h[at]),
              ...[run.slope, run.factor, run.gradient].map((values) => size(values[at])),
              share(run.share[at]),
            ]}
          />
        </>
      )}
    </Figure>
  );
}
