/** What the class as a whole got wrong, and what it predicted. */
import type { ClassResults, PredictionTally, SlipTally } from "../../generated/labs";
import { answerOf, askOf } from "../../pages/labels";
import { SlipWords } from "../../pages/WorkView";
import { Fold } from "../../platform/ui/Fold";
import { t as notebookWords } from "../../student/notebook/strings";
import { Rich } from "../../student/questions/Rich";
import { numberOf } from "./ScoreTable";
import { t } from "./strings";

const FIRST_SLIPS = 5;
const MOST_GUESSES = 5;

function SlipList({ slips, lessons }: Pick<ClassResults, "slips" | "lessons">) {
  const asked = ({ questions: ids }: SlipTally) =>
    lessons.flatMap(({ route, questions }) =>
      questions.flatMap(({ id, ask }, index) =>
        ids.includes(id) ? [{ id, ask, lesson: numberOf(route), number: index + 1 }] : [],
      ),
    );
  return (
    <ul class="class-findings">
      {slips.map((one) => (
        <li key={one.slip.kind} data-slip={one.slip.kind}>
          <strong class="class-count">
            {t.outOf({ count: one.students.length, tried: one.tried })}
            <span class="bar tone-f" style={{ "--share": one.students.length / one.tried }} />
          </strong>
          <div>
            {!one.slip.headline && (
              <p class="hint">
                <Rich words={asked(one)[0].ask} />
              </p>
            )}
            <SlipWords slip={one.slip} /> <a href={one.slip.link}>{t.toLab()}</a>
            <Fold summary={t.whoAndWhere()}>
              <p>{one.students.join(", ")}</p>
              {asked(one).map(({ id, ask, ...place }) => (
                <p key={id} class="hint">
                  {notebookWords.question(place)}: <Rich words={ask} />
                </p>
              ))}
            </Fold>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Slips({ slips, lessons }: Pick<ClassResults, "slips" | "lessons">) {
  return (
    <section class="stack" data-testid="class-slips">
      <h2>{t.slips()}</h2>
      <p class="hint">{slips.length > 0 ? t.outOfHint() : t.noSlips()}</p>
      <SlipList slips={slips.slice(0, FIRST_SLIPS)} lessons={lessons} />
      {slips.length > FIRST_SLIPS && (
        <Fold summary={t.moreSlips({ count: slips.length - FIRST_SLIPS })}>
          <SlipList slips={slips.slice(FIRST_SLIPS)} lessons={lessons} />
        </Fold>
      )}
    </section>
  );
}

function Guesses({ id, guesses, actual }: PredictionTally) {
  const sum = (some: typeof guesses) => some.reduce((total, [, count]) => total + count, 0);
  const shown = guesses.slice(0, MOST_GUESSES).map(([guess, count]): [string, number] => [answerOf(id, guess), count]);
  if (guesses.length > MOST_GUESSES) shown.push([t.others(), sum(guesses.slice(MOST_GUESSES))]);
  return (
    <div class="notebook-card stack" data-prediction={id}>
      <p>{askOf(id)}</p>
      <ul class="class-findings">
        {shown.map(([words, count]) => (
          <li key={words}>
            <strong class="class-count">
              {t.outOf({ count, tried: sum(guesses) })}
              <span class="bar tone-c" style={{ "--share": count / sum(guesses) }} />
            </strong>
            {words}
          </li>
        ))}
      </ul>
      {actual && <p class="hint">{t.actual({ actual: answerOf(id, actual) })}</p>}
    </div>
  );
}

export function Predictions({ predictions }: Pick<ClassResults, "predictions">) {
  if (predictions.length === 0) return null;
  return (
    <section class="stack" data-testid="class-predictions">
      <h2>{t.predictions()}</h2>
      <div class="columns">
        {predictions.map((one) => (
          <Guesses key={one.id} {...one} />
        ))}
      </div>
    </section>
  );
}
