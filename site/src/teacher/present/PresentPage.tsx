/** A period of a plan on the projector. */
import { useEffect } from "preact/hooks";
import { address, LOOK, replaceAddress, withThoseOf } from "../../platform/state/address";
import { href } from "../../platform/state/page";
import { isFullScreen, toggleFullScreen } from "../../platform/ui/fullScreen";
import { Icon } from "../../platform/ui/Icon";
import { Select } from "../../platform/ui/inputs";
import { Answer } from "../Answer";
import { Html } from "../Html";
import { type Ask, labOf, type Period, periodsOf, predictionIn, questionOf } from "../plans";
import { t as teacherWords } from "../strings";
import { LiveLab, stepLab } from "./LiveLab";
import { settings } from "./settings";
import { slidesOf } from "./slides";
import { t } from "./strings";
import { TaskSlide } from "./TaskSlide";
import "./present.css";

function position() {
  const periods = periodsOf(settings.plan.value);
  const number = Math.min(settings.class.value, periods.length);
  const slides = slidesOf(periods[number - 1]);
  const index = Math.min(settings.slide.value, slides.length) - 1;
  return { periods, number, slides, index, slide: slides[index] };
}

/** The lab keeps its settings for as long as its question is up. */
function open(number: number, index: number): void {
  const { route, query } = address.value;
  const now = position();
  const sameAsk = number === now.number && now.slide.ask && now.slides[index].ask === now.slide.ask;
  const kept = sameAsk ? query : withThoseOf(query, [...LOOK, "plan"], {});
  replaceAddress({ route, query: { ...kept, class: String(number), slide: String(index + 1) } });
}

function move(direction: 1 | -1, wholeSlide = false): void {
  const { number, slides, index, slide } = position();
  if (slide.kind === "lab" && !wholeSlide && stepLab(slide.ask, direction)) return;
  if (slides[index + direction]) open(number, index + direction);
}

const KEYS: Record<string, () => void> = {
  ArrowRight: () => move(1),
  PageDown: () => move(1),
  " ": () => move(1),
  ArrowLeft: () => move(-1),
  PageUp: () => move(-1),
  ArrowDown: () => move(1, true),
  ArrowUp: () => move(-1, true),
};

/** A control that has the focus keeps its arrows and its space bar. A clicker's Page keys are always ours. */
function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (!KEYS[key] || event.altKey || event.ctrlKey || event.metaKey) return;
  const controls = `input, select, textarea, [role=slider], [contenteditable]${key === " " ? ", button, summary" : ""}`;
  if (!key.startsWith("Page") && target instanceof Element && target.closest(controls)) return;
  event.preventDefault();
  event.stopPropagation();
  KEYS[key]();
}

function TitleSlide({ period, number }: { period: Period; number: number }) {
  return (
    <div class="present-words present-title">
      <p class="present-eyebrow">{t.nthPeriod({ number })}</p>
      <h2>{period.title}</h2>
      <Html class="" html={period.goal} />
      <p class="hint">{t.keys()}</p>
    </div>
  );
}

function QuestionSlide({ ask }: { ask: Ask }) {
  const options = "prediction" in ask ? predictionIn(ask).options : [];
  return (
    <div class="present-words">
      <p class="present-eyebrow">{labOf(ask) ? t.predict() : t.think()}</p>
      <Html class="present-question" html={questionOf(ask)} />
      <ol class="present-options">
        {options.map(({ name, html }) => (
          <li key={name}>
            <Html class="" html={html} />
          </li>
        ))}
      </ol>
    </div>
  );
}

function Bar() {
  const { periods, number, slides, index, slide } = position();
  const { stage } = slide;
  return (
    <nav class="present-bar" aria-label={t.slide()} style={{ "--done": `${(100 * index) / (slides.length - 1)}%` }}>
      <a href={href("teacher", { section: "plans", classes: settings.plan.value })}>{t.leave()}</a>
      <Select
        bare
        label={t.period()}
        value={number}
        options={periods.map(({ title }, at) => [at + 1, `${at + 1}. ${title}`])}
        onChange={(next) => {
          open(next, 0);
          document.querySelector("main")?.focus();
        }}
      />
      <span class="present-stage">
        {stage && `${stage.name} · ${teacherWords.minutes({ minutes: stage.minutes })}`}
      </span>
      {document.fullscreenEnabled && !isFullScreen.value && (
        <button type="button" data-testid="full-screen" onClick={toggleFullScreen}>
          {t.fullScreen()}
        </button>
      )}
      <button type="button" class="quiet" aria-label={t.previous()} onClick={() => move(-1)}>
        <Icon name="back" />
      </button>
      <span data-testid="slide-number" data-value={index + 1} data-of={slides.length} aria-live="polite">
        {index + 1} / {slides.length}
      </span>
      <button type="button" class="quiet" aria-label={t.next()} data-testid="next-slide" onClick={() => move(1)}>
        <Icon name="next" />
      </button>
    </nav>
  );
}

export function PresentPage() {
  useEffect(() => {
    addEventListener("keydown", onKey, { capture: true });
    return () => {
      removeEventListener("keydown", onKey, { capture: true });
      if (isFullScreen.value) toggleFullScreen();
    };
  }, []);
  const { periods, number, slides, slide } = position();
  const period = periods[number - 1];
  const { kind, ask } = slide;
  const askKey = `${period.name} ${slides.findIndex((one) => one.ask === ask)}`;
  return (
    <div class="present" data-slide={kind}>
      <h1 class="unseen">{period.title}</h1>
      {slide.kind === "title" && <TitleSlide period={period} number={number} />}
      {slide.kind === "question" && <QuestionSlide ask={slide.ask} />}
      {/* It stays under the answer, so that going back finds what it computed. */}
      {ask && kind !== "question" && labOf(ask) && (
        <div key={askKey} class="present-live" inert={kind === "answer"}>
          <Html class="present-caption" html={questionOf(ask)} />
          <LiveLab ask={ask} />
        </div>
      )}
      {slide.kind === "answer" && (
        <div key={`answer ${askKey}`} class="present-words present-answer">
          <Html class="present-asked" html={questionOf(slide.ask)} />
          <Answer ask={slide.ask} />
        </div>
      )}
      {slide.kind === "task" && <TaskSlide key={slide.task.link} {...slide.task} />}
      <Bar />
    </div>
  );
}
