/** A loss as a valley, and gradient descent as steps down it. */
import { Equation } from "../../figures/stepper/Equation";
import type { Descent } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief, fixed, tenths } from "../../platform/ui/format";
import { Plot, PlotTable } from "./Plot";
import { MOST_STEPS, settings } from "./settings";
import { t } from "./strings";
import { letter, word } from "./terms";

const FLAT = 0.05;

function narrate({ path }: Descent): string {
  const [before, { loss, slope }] = [path.at(-2), path[path.length - 1]];
  if (Math.abs(slope) < FLAT) return t.arrived();
  if (before && loss >= before.loss) return t.overshot();
  return slope < 0 ? t.goRight() : t.goLeft();
}

function Formulas({ run }: { run: Descent }) {
  const here = run.path[run.path.length - 1];
  const w = letter("w", here.w, "c");
  return (
    <ul class="formulas basics-descent">
      <Equation
        name={t.loss()}
        result={letter("L", here.loss)}
        pieces={["(", w, "×", letter("x", run.x, "h", brief), "−", word(t.target(), run.target), ")²"]}
        testId="loss"
      />
      <Equation
        name={t.nextW()}
        result={{ ...w, value: run.next_w, part: "next" }}
        pieces={[w, "−", word(t.stride(), settings.rate.value), "×", word(t.slope(), here.slope, "error")]}
        testId="next-w"
      />
    </ul>
  );
}

export function DescentFigure() {
  const { start, rate, steps } = settings;
  const answer = useCall("basics.descend", { start: start.value, rate: rate.value, steps: steps.value });
  const run = answer.data;
  const goTo = (next: number) => () => (steps.value = Math.min(next, MOST_STEPS));
  const atEnd = steps.value === MOST_STEPS;
  return (
    <Figure title={t.descentTitle()} sources={[answer]}>
      {run && (
        <div class="columns">
          <div>
            <Plot
              graph={run.graph}
              xName={t.w()}
              yName={t.loss()}
              yTicks={[0, 12, 24, 36]}
              tone="c"
              height={290}
              slope={run.path[run.path.length - 1].slope}
              drags={start}
              onDrag={goTo(0)}
              trail={run.path.map(({ w, loss }) => [w, loss])}
            />
            <PlotTable caption={t.descentTitle()} head={[t.w(), t.loss()]} graphs={[run.graph]} />
          </div>
          <div class="stack">
            {!isHidden("steps") && (
              <div class="row">
                <Button
                  label={t.stepDown()}
                  class="primary"
                  testId="descend"
                  aria-disabled={atEnd}
                  onClick={goTo(steps.value + 1)}
                />
                <Button label={t.again()} onClick={goTo(0)} />
                <span class="hint">{t.taken({ steps: steps.value, most: MOST_STEPS })}</span>
              </div>
            )}
            <div class="controls basics-sliders">
              <Control setting={start} tone="c" show={tenths} />
              <Control setting={rate} tone="h" show={(value) => fixed(value, 3)} />
            </div>
            <Formulas run={run} />
            <p class="narration" role="status">
              {narrate(run)}
            </p>
          </div>
        </div>
      )}
    </Figure>
  );
}
