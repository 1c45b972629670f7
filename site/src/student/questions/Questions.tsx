/** The questions at the end of a lesson, one at a time. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { AskedQuestion } from "../../generated/labs";
import { labIsWaiting } from "../../platform/python/health";
import { useCall } from "../../platform/python/hooks";
import { ErrorNotice, loadingText } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { Icon } from "../../platform/ui/Icon";
import type { Lesson } from "../lesson";
import { StorageNote } from "../progress/Dashboard";
import { firstSeed, kept } from "../progress/store";
import { QuestionCard } from "./QuestionCard";
import { t } from "./strings";
import "./questions.css";

/** Python is asked only once the section is near or has the focus, and never ahead of the lesson's lab. */
function useWanted() {
  const section = useRef<HTMLElement>(null);
  const wanted = useSignal(false);
  const want = () => (wanted.value = true);
  const waiting = labIsWaiting.value;
  useEffect(() => {
    if (waiting) return;
    const observer = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && want(), {
      rootMargin: "600px",
    });
    observer.observe(section.current as HTMLElement);
    return () => observer.disconnect();
  }, [waiting]);
  return { section, wanted: wanted.value, want };
}

/** It opens at the first unfinished question. The others are only hidden, so what was typed in them stays. */
function Deck({ questions, lesson }: { questions: AskedQuestion[]; lesson: Lesson }) {
  const current = useSignal(questions.find(({ finished }) => !finished) ?? questions[0]);
  const docked = useSignal<string | null>(null);
  const deck = useRef<HTMLDivElement>(null);
  const place = questions.findIndex(({ id }) => id === current.value.id);
  const next = [...questions.slice(place + 1), ...questions.slice(0, place)].find(({ finished }) => !finished);
  const open = (question: AskedQuestion) => {
    current.value = question;
    docked.value = null;
  };
  const goOn = (question: AskedQuestion) => {
    open(question);
    requestAnimationFrame(() => {
      deck.current?.scrollIntoView({ block: "nearest" });
      deck.current?.querySelector<HTMLElement>("form:not([hidden])")?.focus({ preventScroll: true });
    });
  };
  return (
    <div ref={deck} class="question-deck">
      <nav class="row" aria-label={t.choose()}>
        {questions.map((question, index) => (
          <button
            key={question.id}
            type="button"
            class={question.mark.points > 0 ? "earned" : undefined}
            data-opens={question.id}
            aria-current={index === place ? "step" : undefined}
            aria-label={(question.finished ? t.numberDone : t.number)({ number: index + 1 })}
            onClick={() => open(question)}
          >
            {index + 1}
            {question.finished && <Icon name="check" />}
          </button>
        ))}
      </nav>
      {questions.map((question, index) => (
        <QuestionCard
          key={`${question.seed} ${question.id}`}
          {...{ question, lesson, docked }}
          number={index + 1}
          hidden={index !== place}
          onNext={next && (() => goOn(next))}
        />
      ))}
    </div>
  );
}

export function Questions({ lesson }: { lesson: Lesson }) {
  const { section, wanted, want } = useWanted();
  const { route } = lesson;
  const asked = { lesson: route, kept: kept.value, seed: firstSeed.value };
  const { data, state, error } = useCall("quiz.ask", wanted ? asked : null);

  return (
    <section
      ref={section}
      class="questions lesson-column stack"
      aria-labelledby="questions-heading"
      data-testid="questions"
      data-state={state}
      onFocusIn={want}
    >
      <div class="questions-head spread">
        <h2 id="questions-heading">{route === "summary" ? t.review() : t.heading()}</h2>
        {data && (
          <p class="hint" data-testid="lesson-score" data-value={data.score}>
            {t.score({ questions: data.questions.length, finished: data.finished, score: data.score })}
          </p>
        )}
      </div>
      <StorageNote />
      {error !== undefined && <ErrorNotice error={error} />}
      {!data && error === undefined && <p class="figure-placeholder">{wanted && loadingText()}</p>}
      {data && <Deck questions={data.questions} lesson={lesson} />}
      <Fold summary={t.rules()}>
        <ul class="hint">
          {[t.ruleNumbers, t.ruleChoices, t.ruleTasks, t.ruleAgain].map((rule) => (
            <li key={rule()}>{rule()}</li>
          ))}
        </ul>
      </Fold>
    </section>
  );
}
