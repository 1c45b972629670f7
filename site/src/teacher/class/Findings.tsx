/** What the class as a whole got wrong, and what it predicted. */
import type { ClassTally, MistakeTally, PredictionTally } from "../../generated/labs";
import { answerOf, askOf } from "../../pages/labels";
import { language } from "../../platform/state/words";
import { Fold } from "../../platform/ui/Fold";
import { t } from "./strings";

const FIRST_MISTAKES = 5;
const MOST_GUESSES = 5;

function Share({ count, tried, tone }: { count: number; tried: number; tone: string }) {
  return (
    <strong>
      {t.outOf({ count, tried })}
      <span class={`bar tone-${tone}`} style={{ "--share": count / tried }} />
    </strong>
  );
}

function MistakeList({ mistakes }: { mistakes: MistakeTally[] }) {
  return (
    <ul class="class-findings stack plain-list">
      {mistakes.map(({ misconception: { kind, name, link }, students, tried }) => (
        <li key={kind} data-mistake={kind}>
          <Share count={students.length} tried={tried} tone="f" />
          <div>
            {name[language.value]} <a href={link}>{t.toLab()}</a>
            <p class="hint">{students.join(", ")}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Mistakes({ mistakes }: ClassTally) {
  return (
    <section class="stack" data-testid="class-mistakes">
      <h2>{t.mistakes()}</h2>
      <p class="hint">{mistakes.length > 0 ? t.outOfHint() : t.noMistakes()}</p>
      <MistakeList mistakes={mistakes.slice(0, FIRST_MISTAKES)} />
      {mistakes.length > FIRST_MISTAKES && (
        <Fold summary={t.moreMistakes({ count: mistakes.length - FIRST_MISTAKES })}>
          <MistakeList mistakes={mistakes.slice(FIRST_MISTAKES)} />
        </Fold>
      )}
    </section>
  );
}

function Guesses({ id, guesses, actual }: PredictionTally) {
  const sum = (some: typeof guesses) => some.reduce((total, [, count]) => total + count, 0);
  const shown = guesses.slice(0, MOST_GUESSES).map(([guess, count]): [string, number] => [answerOf(id, guess), count]);
  if (guesses.length > MOST_GUESSES) shown.push([t.otherGuesses(), sum(guesses.slice(MOST_GUESSES))]);
  return (
    <div class="notebook-card stack" data-prediction={id}>
      <p>{askOf(id)}</p>
      <ul class="class-findings stack plain-list">
        {shown.map(([words, count]) => (
          <li key={words}>
            <Share count={count} tried={sum(guesses)} tone="c" />
            {words}
          </li>
        ))}
      </ul>
      {actual && <p class="hint">{t.actual({ actual: answerOf(id, actual) })}</p>}
    </div>
  );
}

export function Predictions({ predictions }: ClassTally) {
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
