/** The main lab of lesson 4. */
import { useSignal } from "@preact/signals";
import type { Backward } from "../../generated/labs";
import { useCall } from "../../python/hooks";
import { Equation, Letter, type Term, Word } from "../../stepper/Equation";
import type { Pointing } from "../../stepper/moment";
import { t as stepper } from "../../stepper/strings";
import { Transport } from "../../stepper/Transport";
import { Control } from "../../ui/Control";
import { ChartTable } from "../../ui/DataTable";
import { Figure } from "../../ui/Figure";
import { brief, fixed, tenths } from "../../ui/format";
import { BackwardDiagram } from "./BackwardDiagram";
import { settings } from "./settings";
import { LEAST_SHARE, share, size } from "./sizes";
import { t } from "./strings";

/** `here` is the column that the gradient has reached: a step from 0, or the output after the last. */
function Formulas({ run, here, pointing }: { run: Backward; here: number; pointing: Pointing }) {
  const count = run.h.length;
  const g = (index: number): Term => ({
    symbols: <Letter name="g" sub={index === count ? "y" : index + 1} />,
    value: index === count ? run.dy : run.gradient[index],
    part: `g${index}`,
    tone: "error",
    show: size,
  });
  const from = here + 1;
  const weight = (name: "U" | "V"): Term => ({
    symbols: <Letter name={name} />,
    value: run[name],
    part: `factor${from}`,
    tone: name === "U" ? "c" : "x",
    show: tenths,
  });
  const h: Term = { symbols: <Letter name="h" sub={from + 1} />, value: run.h[from], part: `h${from}`, show: brief };
  const slope: Term = { symbols: "tanh′", value: run.slope[from], part: `h${from}`, show: size };
  const y: Term = { symbols: <Letter name="y" />, value: run.y, part: `h${count}` };
  const miss = [y, "−", { symbols: <Word>{t.targetName()}</Word>, value: run.target, part: y.part, tone: "warning" }];
  const loss: Term = { symbols: <Letter name="L" />, value: run.loss, part: y.part };
  const pieces =
    here === count
      ? ["2 × (", ...miss, ")"]
      : from === count
        ? [g(from), "×", weight("V")]
        : [g(from), "×", weight("U"), "×", slope];
  return (
    <ul class="formulas gradients-formulas" aria-label={stepper.formulas()}>
      <Equation name={t.gradient()} result={g(here)} pieces={pieces} pointing={pointing} testId="gradient" />
      {from < count ? (
        <Equation name={t.slope()} result={slope} pieces={["1 −", h, "×", h]} pointing={pointing} testId="slope" />
      ) : (
        <Equation name={t.loss()} result={loss} pieces={["(", ...miss, ")²"]} pointing={pointing} />
      )}
    </ul>
  );
}

const state = (index: number) => `h${"₁₂₃₄₅₆₇₈"[index]}`;

function narrate(run: Backward, here: number): string {
  const count = run.h.length;
  if (here === count) return t.atOutput({ y: fixed(run.y), target: brief(run.target) });
  if (here === count - 1) return t.atLast();
  const values = {
    from: state(here + 1),
    to: state(here),
    factor: size(run.factor[here + 1]),
    share: run.share[here] < LEAST_SHARE ? t.under({ share: share(LEAST_SHARE) }) : `${size(100 * run.share[here])}%`,
  };
  return here === 0 ? t.atFirst(values) : t.atEarlier(values);
}

export function BackwardLab() {
  const answer = useCall("gradients.backward", { U: settings.U.value });
  const pointing = useSignal<string | null>(null);
  const run = answer.data;
  const step = settings.step.value;
  const onStep = (next: number) => {
    settings.step.value = next;
  };
  return (
    <Figure title={t.backwardTitle()} sources={[answer]} class="gradients-lab">
      {run && (
        <>
          <div class="stepper-top gradients-top">
            <Control setting={settings.U} tone="c" show={tenths} />
            <Transport
              step={step}
              steps={run.h.length}
              onStep={onStep}
              position={t.position({ step, steps: run.h.length })}
            />
          </div>
          <BackwardDiagram {...{ run, step, onStep, pointing }} />
          <Formulas run={run} here={run.h.length - step} pointing={pointing} />
          <p class="narration" role="status" data-testid="narration">
            {narrate(run, run.h.length - step)}
          </p>
          <ChartTable
            caption={t.backwardTitle()}
            head={[t.step(), "x", "h", t.slope(), t.factor(), t.gradient(), t.share()]}
            count={run.h.length}
            row={(at) => [
              at + 1,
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
