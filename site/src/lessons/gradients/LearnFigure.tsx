/** Updates of the main lab's network, and each step's part in them. */
import { Change } from "../../figures/reach/Change";
import { size } from "../../figures/reach/sizes";
import { Letter } from "../../figures/stepper/Equation";
import { wordAt } from "../../figures/unrolled/review";
import type { Learning } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Button } from "../../platform/ui/Button";
import { Figure } from "../../platform/ui/Figure";
import { fixed } from "../../platform/ui/format";
import { Table } from "../../platform/ui/Table";
import { Bar, Value } from "../../platform/ui/Value";
import { MOST_UPDATES, settings } from "./settings";
import { t } from "./strings";

function Tables({ rate, losses, weights, votes, x }: Learning) {
  const changes = weights.map(({ name, before, gradient, after }) => [
    <th key="name" scope="row" class="symbols">
      <Letter name={name[0]} sub={name[2]} />
    </th>,
    fixed(before, 3),
    <Value key="gradient" class="tone-error" value={gradient} show={(value) => fixed(value, 3)} />,
    losses.length > 1 ? <b>{fixed(after, 3)}</b> : "?",
  ]);
  const loudest = Math.max(...votes.map(Math.abs)) || 1;
  const parts = votes.map((vote, index) => [
    index === 0 ? <span class="tone-warning">{wordAt(0, x[0])} ★</span> : wordAt(index, x[index]),
    <Value key="vote" value={vote} show={size} testId={`vote-${index + 1}`} />,
    <Bar key="bar" share={Math.abs(vote) / loudest} />,
  ]);
  const head = [t.weight(), t.before(), t.gradient(), t.after()];
  return (
    <div class="gradients-tables columns">
      <Table titled caption={t.rule({ rate })} head={head} rows={changes} />
      <Table titled caption={t.votes()} rows={parts} class="gradients-votes" />
    </div>
  );
}

export function LearnFigure() {
  const { U, updates } = settings;
  const answer = useCall("gradients.learn", { U: U.value, updates: updates.value });
  const losses = answer.data?.losses ?? [];
  const count = losses.length - 1;
  const label = count > 0 ? t.lossAfter({ count }) : t.lossBefore();
  return (
    <Figure narrow title={t.learnTitle()} sources={[answer]}>
      {answer.data && (
        <>
          <div class="spread">
            <div class="row">
              <Button
                class="primary"
                label={t.update()}
                changes="updates"
                testId="update"
                aria-disabled={updates.value === MOST_UPDATES}
                onClick={() => (updates.value = Math.min(updates.value + 1, MOST_UPDATES))}
              />
              <Button label={t.again()} changes="updates" onClick={() => (updates.value = 0)} />
            </div>
            <div role="status">
              <Change label={label} from={losses[count - 1]} to={losses[count]} testId="loss" />
            </div>
          </div>
          <Tables {...answer.data} />
        </>
      )}
    </Figure>
  );
}
