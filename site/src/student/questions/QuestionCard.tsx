import type { Signal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { AskedQuestion, LabSetup } from "../../generated/labs";
import { Refused } from "../../platform/python/client";
import { wordError } from "../../platform/python/wording";
import { applySettings } from "../../platform/state/links";
import { page } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { pointAtBadBox } from "../../platform/ui/draft";
import { ErrorNotice } from "../../platform/ui/Figure";
import { showFigure } from "../../platform/ui/reveal";
import type { Lesson } from "../lesson";
import { Unsent } from "../lms/Unsent";
import { Givens, GivenTable, Rich } from "./Rich";
import { t } from "./strings";
import { useAnswer } from "./useAnswer";

type Answer = ReturnType<typeof useAnswer>;
type Part = { question: AskedQuestion; answer: Answer };

async function openLab(lesson: Lesson, { figure, settings }: LabSetup): Promise<void> {
  applySettings(lesson, settings);
  // The task is graded, so it gets its controls whatever the link hides.
  page.hide.value = page.hide.value.filter((name) => !(name in settings) && name !== `figure-${figure}`);
  const slot = await showFigure(figure);
  slot?.querySelector<HTMLElement>("input, select, button, summary")?.focus({ preventScroll: true });
}

function Options({ question: { id, options, solution }, answer: { typed } }: Part) {
  return (
    <div class="question-options stack">
      {options.map(({ name, words }) => (
        <label key={name}>
          <input
            type="radio"
            name={id}
            value={name}
            disabled={solution !== null}
            checked={name === (solution?.answer ?? typed.value)}
            onChange={() => (typed.value = name)}
          />
          <Rich words={words} />
        </label>
      ))}
    </div>
  );
}

function AnswerBox({ question: { form, solution, mark }, answer: { typed } }: Part) {
  const hint = useId();
  if (form === "choice" || form === "goal") return null;
  return (
    <>
      <label class="question-box row">
        {t.answer()}
        <input
          type="text"
          autocomplete="off"
          aria-describedby={hint}
          readOnly={solution !== null}
          value={solution && (mark.state === "shown" || !typed.value) ? solution.answer : typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
      </label>
      <span class="hint question-form" id={hint}>
        {t[form]()}
      </span>
    </>
  );
}

function Feedback({ question: { solution, mark }, answer: { advice, error } }: Part) {
  if (error instanceof Refused) return <p class="notice">{wordError(error)}</p>;
  if (error) return <ErrorNotice error={error} />;
  const words = solution?.work ?? advice;
  if (!words) return null;
  const [kind, title] = { right: ["good", t.right()], shown: ["info", t.shown()], open: ["warning", t.wrong()] }[
    mark.state
  ];
  return (
    <p class={`notice notice-${kind}`}>
      <strong>{title}</strong> <Rich words={words} />
    </p>
  );
}

type Props = {
  question: AskedQuestion;
  number: number;
  lesson: Lesson;
  docked: Signal<string | null>;
  hidden: boolean;
  /** Absent when no other question is left. */
  onNext?: () => void;
};

/** While the student works on a lab task, its card stays at the foot of the window. */
export function QuestionCard({ question, number, lesson, docked, hidden, onNext }: Props) {
  const { id, mark, lab, solution, options, finished, worth } = question;
  const answer = useAnswer(question, lesson);
  const parts = { question, answer };
  const card = useRef<HTMLFormElement>(null);
  const mainButton = useRef<HTMLButtonElement>(null);
  const isDocked = docked.value === id;
  const labelId = useId();

  // Finishing or renewing removes the control that had the focus.
  const acted = useRef(false);
  useLayoutEffect(() => {
    if (acted.current) (card.current?.querySelector<HTMLElement>("input:read-write") ?? mainButton.current)?.focus();
    acted.current = false;
  }, [mark.round, mark.state]);
  useLayoutEffect(() => {
    if (isDocked || !card.current?.contains(document.activeElement)) return;
    card.current.querySelector(".question-feedback")?.scrollIntoView({ block: "nearest" });
  }, [answer.advice, answer.error, mark.state]);
  const press = (action: () => void) => () => {
    acted.current = true;
    action();
  };
  const visitLab = (setup: LabSetup) => {
    docked.value = id;
    openLab(lesson, setup);
  };
  const undock = () => {
    docked.value = null;
    requestAnimationFrame(() => {
      card.current?.scrollIntoView({ block: "center" });
      mainButton.current?.focus();
    });
  };
  const check = () => {
    if (!lab || !pointAtBadBox(document.querySelector(`[data-figure="${lab.figure}"]`))) answer.check();
  };
  const setUpFirst = lab && !solution && !isDocked;
  const main = !solution
    ? { id: "check", label: lab ? t.checkLab() : t.check(), action: check }
    : onNext
      ? { id: "next-question", label: t.next(), action: onNext }
      : { id: "renew", label: t.renew(), action: press(answer.renew) };
  const labSetup = mark.state === "shown" ? solution?.lab : !solution && lab;

  return (
    <form
      ref={card}
      class={`question panel ${isDocked ? "docked" : ""}`}
      hidden={hidden}
      tabIndex={-1}
      aria-labelledby={labelId}
      aria-busy={answer.busy}
      data-question={id}
      data-seed={question.seed}
      data-mark={mark.state}
      data-attempts={mark.attempts}
      // A sandboxed frame forbids submitting a form, so Enter and the button are handled directly.
      onKeyDown={(event) => {
        if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
        event.preventDefault();
        // A right option is disabled, and would take the focus with it. An answer box stays.
        if (!solution) (options.length > 0 ? press(answer.check) : answer.check)();
      }}
      onSubmit={(event) => event.preventDefault()}
    >
      <p class="question-head row">
        <span id={labelId}>{t.number({ number })}</span>
        {lab && <span class="badge">{t.task()}</span>}
        <span class="question-points">
          {[
            finished && t.points({ points: mark.points }),
            !solution && worth > mark.points && t.worth({ points: worth }),
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </p>
      <fieldset class="stack">
        <legend>
          <Rich words={question.ask[0]} />
        </legend>
        {question.ask.slice(1).map((words) => (
          <p key={words.code} class="question-case">
            <Rich words={words} />
          </p>
        ))}
        <Givens given={question.given} />
        <GivenTable rows={question.table} caption={t.data({ number })} />
        {question.code && (
          <pre class="well" tabIndex={0}>
            {question.code}
          </pre>
        )}
        {options.length > 0 && <Options {...parts} />}
      </fieldset>
      <div class="row">
        <AnswerBox {...parts} />
        {labSetup && (
          <Button
            testId="open-lab"
            class={setUpFirst ? "primary" : ""}
            label={solution ? t.seeInLab() : t.setUp()}
            onClick={() => visitLab(labSetup)}
          />
        )}
        {/* One button in every state, so that it keeps the focus. */}
        <button
          ref={mainButton}
          type="button"
          class={main.id === "renew" || setUpFirst ? "" : "primary"}
          data-testid={main.id}
          // The second click of a double click on "Check" must not take the solution away.
          onClick={(event) => event.detail < 2 && main.action()}
        >
          {main.label}
        </button>
        {solution && onNext && <Button testId="renew" class="quiet" label={t.renew()} onClick={press(answer.renew)} />}
        {question.may_show && <Button testId="show" class="quiet" label={t.show()} onClick={press(answer.show)} />}
        {isDocked && <Button testId="undock" class="quiet" label={t.back()} onClick={undock} />}
      </div>
      <div class="question-feedback" role="status">
        <Feedback {...parts} />
      </div>
      {(finished || mark.attempts > 0) && <Unsent question={id} />}
    </form>
  );
}
