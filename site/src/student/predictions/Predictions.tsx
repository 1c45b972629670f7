/** A figure's predictions, one at a time. Once an experiment starts, its card stays in view with the lab. */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { fillHtml } from "../../platform/state/words";
import { Button } from "../../platform/ui/Button";
import { ErrorNotice } from "../../platform/ui/Figure";
import { brief } from "../../platform/ui/format";
import { Icon } from "../../platform/ui/Icon";
import { Notice } from "../../platform/ui/Notice";
import type { Lesson, Prediction } from "../lesson";
import { type Guess, guesses, isOver } from "./record";
import { t } from "./strings";
import { useExperiment } from "./useExperiment";
import "./predictions.css";

const html = (__html: string) => ({ dangerouslySetInnerHTML: { __html } });

/** A guess or an outcome in the prediction's own words. */
export function AnswerWords({ prediction, answer }: { prediction: Prediction; answer: string | number }) {
  if (typeof answer === "number") return <span>{`${brief(answer)}${prediction.unit ?? ""}`}</span>;
  const option = prediction.options.find(({ name }) => name === answer);
  return option ? <span {...html(option.html)} /> : <span>{answer}</span>;
}

function Result({ prediction, kept: { guess, actual, values } }: { prediction: Prediction; kept: Guess }) {
  if (actual === null) return null;
  const shown = Object.entries(values).map(([name, value]) => [name, typeof value === "number" ? brief(value) : value]);
  return (
    <>
      <dl class="prediction-pair">
        <div>
          <dt>{t.mine()}</dt>
          <dd>
            <AnswerWords prediction={prediction} answer={guess} />
          </dd>
        </div>
        <div>
          <dt>{t.actual()}</dt>
          <dd data-testid="actual" data-value={actual}>
            <AnswerWords prediction={prediction} answer={actual} />
          </dd>
        </div>
        {typeof guess === "string" && (
          <div class="prediction-verdict">
            <dt class="unseen">{t.heading()}</dt>
            <dd class={guess === actual ? "tone-good" : "tone-warning"}>
              {guess === actual ? t.same() : t.different()}
            </dd>
          </div>
        )}
      </dl>
      <div class="prose prediction-reason" {...html(fillHtml(prediction.reason, Object.fromEntries(shown)))} />
    </>
  );
}

type CardProps = { lesson: Lesson; prediction: Prediction; onStart(): void; onExplain(): void; onNext?(): void };

function Card({ lesson, prediction, onStart, onExplain, onNext }: CardProps) {
  const { id, run, busy, unfinished, error } = useExperiment(lesson, prediction.name);
  const card = useRef<HTMLDivElement>(null);
  const kept = guesses.value[id] as Guess | undefined;
  const typed = useSignal("");
  const over = kept !== undefined && isOver(id);
  const numeric = prediction.options.length === 0;
  const guess = kept ? String(kept.guess) : typed.value;
  const fixed = busy || kept !== undefined;
  const label = busy ? t.running() : over ? t.again() : t.run();
  const start = () => guess && !busy && run(guess, numeric, card.current?.closest(".figure-slot") as Element, onStart);

  return (
    <div
      ref={card}
      class="prediction"
      data-prediction={id}
      data-guess={kept?.guess}
      data-state={busy ? "running" : over ? "done" : "idle"}
    >
      <div class="prose prediction-ask" {...html(prediction.ask)} />
      <div role="status">{over && <Result prediction={prediction} kept={kept} />}</div>
      {over && <Button testId="explain" class="primary prediction-explain" label={t.explain()} onClick={onExplain} />}
      <div class="row">
        {!over &&
          prediction.options.map((option) => (
            <button
              key={option.name}
              type="button"
              data-testid="guess"
              value={option.name}
              aria-pressed={option.name === guess}
              disabled={fixed}
              onClick={() => (typed.value = option.name)}
            >
              <span {...html(option.html)} />
            </button>
          ))}
        {!over && numeric && (
          <label class="prediction-number row">
            {t.mine()}
            <input
              type="text"
              autocomplete="off"
              data-testid="guess"
              value={guess}
              readOnly={fixed}
              onInput={(event) => (typed.value = event.currentTarget.value)}
              onKeyDown={(event) => event.key === "Enter" && !event.isComposing && start()}
            />
            {prediction.unit}
          </label>
        )}
        <Button testId="try" class={over ? "" : "primary"} label={label} disabled={!guess} onClick={start} />
        {over && onNext && <Button class="primary" label={t.next()} onClick={onNext} />}
      </div>
      {unfinished && <Notice kind="warning">{t.unfinished()}</Notice>}
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}

/** It must stand inside the `.figure-slot` of the lab that it asks about. */
export function Predictions({ lesson, predictions }: { lesson: Lesson; predictions: Prediction[] }) {
  const answered = ({ name }: Prediction) => isOver(`${lesson.route}.${name}`);
  const open = useSignal(Math.max(predictions.map(answered).indexOf(false), 0));
  const docked = useSignal(false);
  const deck = useRef<HTMLDivElement>(null);
  const prediction = predictions[open.value];
  if (!prediction) return null;
  const dock = () => {
    docked.value = true;
    deck.current?.closest(".figure-slot")?.scrollIntoView();
  };
  const explain = () => {
    docked.value = false;
    requestAnimationFrame(() => {
      deck.current?.focus({ preventScroll: true });
      deck.current?.scrollIntoView({ block: "nearest" });
    });
  };
  const onNext = open.value + 1 < predictions.length ? () => open.value++ : undefined;

  return (
    <div ref={deck} tabIndex={-1} class={`predictions ${docked.value ? "predictions-docked" : ""}`}>
      <div class="predictions-head row">
        <strong>{t.heading()}</strong>
        {predictions.length > 1 && (
          <button
            type="button"
            class="quiet"
            data-testid="other-prediction"
            data-holds={predictions.map(({ name }) => `${lesson.route}.${name}`).join(" ")}
            onClick={() => (open.value = (open.value + 1) % predictions.length)}
          >
            {t.other({ number: open.value + 1, count: predictions.length })}
            <Icon name="next" />
          </button>
        )}
        {docked.value ? (
          <Button testId="undock" class="quiet" label={t.done()} onClick={() => (docked.value = false)} />
        ) : (
          <span class="hint">{t.ungraded()}</span>
        )}
      </div>
      <Card key={prediction.name} {...{ lesson, prediction, onNext }} onStart={dock} onExplain={explain} />
    </div>
  );
}
