/** Updates of the main lab's network, and each step's part in them. */

import { Change } from "../../figures/reach/Change";
import { size } from "../../figures/reach/sizes";
import { Letter } from "../../figures/stepper/Equation";
import { wordAt } from "../../figures/unrolled/review";
import type { Learning } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Figure } from "../../platform/ui/Figure";
import { fixed } from "../../platform/ui/format";
import { Value } from "../../platform/ui/Value";
import { MOST_UPDATES, settings } from "./settings";
import { t } from "./strings";

const thousandths = (value: number) => fixed(value, 3);

function Weights({ run }: { run: Learning }) {
  return (
    <table class="gradients-weights">
      <caption class="chart-title">{t.rule({ rate: run.rate })}</caption>
      <thead>
        <tr>
          {[t.weight, t.before, t.gradient, t.after].map((name, index) => (
            <th key={index} scope="col">
              {name()}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {run.weights.map(({ name, before, gradient, after }) => (
          <tr key={name}>
            <th scope="row" class="symbols">
              <Letter name={name[0]} sub={name[2]} />
            </th>
            <td>{thousandths(before)}</td>
            <td class="tone-error">{thousandths(gradient)}</td>
            <td>{run.losses.length > 1 ? <b>{thousandths(after)}</b> : "?"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Votes({ run: { votes, x } }: { run: Learning }) {
  const loudest = Math.max(...votes.map(Math.abs)) || 1;
  return (
    <table class="gradients-votes">
      <caption class="chart-title">{t.votes()}</caption>
      <tbody>
        {votes.map((vote, index) => (
          <tr key={index}>
            <th scope="row" class={index === 0 ? "tone-warning" : undefined}>
              {wordAt(index, x[index])} {index === 0 && "★"}
            </th>
            <td>
              <Value value={vote} show={size} testId={`vote-${index + 1}`} />
            </td>
            <td class="tone-error">
              <span class="bar" style={{ "--share": Math.abs(vote) / loudest }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LearnFigure() {
  const updates = settings.updates.value;
  const answer = useCall("gradients.learn", { U: settings.U.value, updates });
  const run = answer.data;
  const goTo = (next: number) => () => {
    settings.updates.value = Math.min(next, MOST_UPDATES);
  };
  return (
    <Figure narrow title={t.learnTitle()} sources={[answer]}>
      {run && (
        <>
          <div class="controls gradients-update">
            {!isHidden("updates") && (
              <div class="row">
                <button
                  type="button"
                  class="primary"
                  data-testid="update"
                  aria-disabled={updates === MOST_UPDATES}
                  onClick={goTo(updates + 1)}
                >
                  {t.update()}
                </button>
                <button type="button" onClick={goTo(0)}>
                  {t.again()}
                </button>
              </div>
            )}
            <div role="status">
              <Change
                label={run.losses.length > 1 ? t.lossAfter({ count: run.losses.length - 1 }) : t.lossBefore()}
                from={run.losses.at(-2)}
                to={run.losses[run.losses.length - 1]}
                testId="loss"
              />
            </div>
          </div>
          <div class="gradients-tables">
            <Weights run={run} />
            <Votes run={run} />
          </div>
        </>
      )}
    </Figure>
  );
}
