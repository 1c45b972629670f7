/** Two readings of one sequence, as rows of paint that grow alike. */
import { useCall } from "../../python/hooks";
import { isHidden } from "../../state/page";
import { paint } from "../../stepper/nodes";
import { Control } from "../../ui/Control";
import { ChartTable } from "../../ui/DataTable";
import { Figure } from "../../ui/Figure";
import { brief, fixed, percent, tenths } from "../../ui/format";
import { Value } from "../../ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const FAINTEST = 0.001;
const share = (left: number) => (left < FAINTEST ? t.under({ share: percent(FAINTEST, 1) }) : percent(left, 1));

function Paint({ title, values }: { title: string; values: number[] }) {
  return (
    <div aria-hidden="true">
      <p class="chart-title">{title}</p>
      <div class="rnn-row rnn-paint">
        {values.map((value, index) => (
          <span key={index} style={{ background: paint(value, 55) }}>
            <span>{fixed(value)}</span>
          </span>
        ))}
      </div>
    </div>
  );
}

function Inputs({ xs, mark }: { xs: number[]; mark: number }) {
  const locked = isHidden("mark");
  const tile = (x: number, index: number) => {
    const look = index === mark ? "tile marked" : "tile read";
    if (locked)
      return (
        <span key={index} class={look}>
          {fixed(x, 1)}
        </span>
      );
    return (
      <button
        key={index}
        type="button"
        class={look}
        aria-label={t.follow({ step: index + 1, x: fixed(x, 1) })}
        aria-pressed={index === mark}
        onClick={() => {
          settings.mark.value = index;
        }}
      >
        {fixed(x, 1)}
      </button>
    );
  };
  return (
    <fieldset class="field">
      <legend class="chart-title rnn-legend">{locked ? t.inputs() : t.markHint()}</legend>
      <div class="rnn-row">{xs.map(tile)}</div>
    </fieldset>
  );
}

export function FadeFigure() {
  const mark = settings.mark.value;
  const answer = useCall("rnn.fade", { U: settings.carry.value, mark });
  const run = answer.data;
  const tallest = Math.max(...(run?.effect ?? []));
  return (
    <Figure narrow title={t.fadeTitle()} sources={[answer]}>
      <div class="controls">
        <Control setting={settings.carry} tone="c" show={tenths} />
        <p class="stat tone-warning">
          <span class="field-label">{t.left()}</span>
          <Value value={run?.left} show={share} testId="left" />
        </p>
      </div>
      {run && (
        <>
          <Inputs xs={run.x} mark={mark} />
          <Paint title={t.kept()} values={run.kept} />
          <Paint title={t.erased()} values={run.erased} />
          <div aria-hidden="true">
            <p class="chart-title">{t.effect()}</p>
            <div class="rnn-row rnn-effect">
              {run.effect.map((effect, index) => (
                <span key={index} style={{ "--share": effect / tallest }}>
                  {index >= mark && fixed(effect)}
                </span>
              ))}
            </div>
          </div>
          <ChartTable
            caption={t.fadeTitle()}
            head={[t.step(), "x", t.kept(), t.erased(), t.effect()]}
            count={run.x.length}
            row={(at) => [
              at + 1,
              fixed(run.x[at], 1),
              fixed(run.kept[at]),
              fixed(run.erased[at]),
              brief(run.effect[at]),
            ]}
          />
        </>
      )}
    </Figure>
  );
}
