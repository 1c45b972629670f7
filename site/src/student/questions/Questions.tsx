/** The questions at the end of a lesson. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { labIsWaiting } from "../../platform/python/health";
import { useCall } from "../../platform/python/hooks";
import { ErrorNotice, loadingText } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import type { Lesson } from "../lesson";
import { StorageNote } from "../progress/Dashboard";
import { lessonStanding, marksOf } from "../progress/record";
import { answerTo, enrol, progress } from "../progress/store";
import { QuestionCard } from "./QuestionCard";
import { t } from "./strings";
import "./questions.css";

/** Python is asked only once the section is near or has the focus, and never ahead of the lesson's lab. */
function useWanted() {
  const section = useRef<HTMLElement>(null);
  const wanted = useSignal(false);
  const want = () => {
    wanted.value = true;
  };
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

export function Questions({ lesson }: { lesson: Lesson }) {
  const { section, wanted, want } = useWanted();
  const { route } = lesson;
  const record = progress.value;
  const { seed } = record;
  const marks = marksOf(record, route);
  const seeds = Object.fromEntries(
    Object.keys(marks).flatMap((id) => (answerTo(id).seed === seed ? [] : [[id, answerTo(id).seed]])),
  );
  const { data, state, error } = useCall("quiz.ask", wanted ? { lesson: route, seed, marks, seeds } : null);
  const ids = data?.map(({ id }) => id);
  useEffect(() => ids && enrol(route, ids), [String(ids), seed]);
  const { questions, finished, score } = lessonStanding(record, route);
  const docked = useSignal<string | null>(null);

  return (
    <section
      ref={section}
      class="questions lesson-column stack"
      aria-labelledby="questions-heading"
      data-testid="questions"
      data-state={state}
      onFocusIn={want}
    >
      <div class="questions-head">
        <h2 id="questions-heading">{route === "summary" ? t.review() : t.heading()}</h2>
        {questions > 0 && (
          <p class="hint" data-testid="lesson-score" data-value={score}>
            {t.standing({ questions, finished, score: Math.round(score) })}
          </p>
        )}
      </div>
      <Fold summary={t.rules()}>
        <p class="hint">{t.rulesText()}</p>
      </Fold>
      <StorageNote />
      {error !== undefined && <ErrorNotice error={error} />}
      {!data && error === undefined && <p class="figure-placeholder">{wanted && loadingText()}</p>}
      {data?.map((question, index) => (
        <QuestionCard
          key={`${answerTo(question.id).seed} ${question.id}`}
          {...{ question, lesson, docked }}
          number={index + 1}
        />
      ))}
    </section>
  );
}
