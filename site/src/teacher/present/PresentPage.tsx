/** A period of a plan on the projector. */
import { useEffect } from "preact/hooks";
import { Screen } from "../../lessons/why/Screen";
import { waitsToRun, settings as whySettings } from "../../lessons/why/settings";
import { address, LOOK, replaceAddress, withThoseOf } from "../../platform/state/address";
import { href } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { isFullScreen, toggleFullScreen } from "../../platform/ui/fullScreen";
import { Select } from "../../platform/ui/inputs";
import { useSlideKeys } from "../../platform/ui/slideKeys";
import { Answer } from "../Answer";
import { Html } from "../Html";
import { type Ask, labOf, type Period, periodsOf, predictionIn, questionOf } from "../plans";
import { t as teacherWords } from "../strings";
import { Contents } from "./Contents";
import { LiveLab, stepLab } from "./LiveLab";
import { settings } from "./settings";
import { skipped, slidesOf } from "./slides";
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
  const sameTopic = number === now.number && now.slides[index].topic === now.slide.topic;
  const kept = sameTopic ? query : withThoseOf(query, [...LOOK, "plan"], {});
  replaceAddress({ route, query: { ...kept, class: String(number), slide: String(index + 1) } });
}

function move(direction: 1 | -1, wholeSlide = false): void {
  const { number, slides, index, slide } = position();
  if (slide.kind === "lab" && !wholeSlide && stepLab(slide.ask, direction)) return;
  if (slide.kind === "why" && direction > 0 && !wholeSlide && waitsToRun(slide.scene)) {
    whySettings.run.value = true;
    return;
  }
  let next = index + direction;
  while (slides[next] && slides[next].topic !== slide.topic && skipped.value.includes(slides[next].topic))
    next += direction;
  if (slides[next]) open(number, next);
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
      <ol class="present-options columns plain-list">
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
    <nav class="present-bar row" aria-label={t.slide()} style={{ "--done": `${(100 * index) / (slides.length - 1)}%` }}>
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
      <Contents slides={slides} now={slide} onOpen={(next) => open(number, next)} />
      {document.fullscreenEnabled && !isFullScreen.value && (
        <Button label={t.fullScreen()} testId="full-screen" onClick={toggleFullScreen} />
      )}
      <Button bare label={t.previous()} icon="back" class="quiet" onClick={() => move(-1)} />
      <span data-testid="slide-number" data-value={index + 1} data-of={slides.length} aria-live="polite">
        {index + 1} / {slides.length}
      </span>
      <Button bare label={t.next()} icon="next" class="quiet" testId="next-slide" onClick={() => move(1)} />
    </nav>
  );
}

export function PresentPage() {
  useSlideKeys(move);
  useEffect(() => () => void (isFullScreen.value && toggleFullScreen()), []);
  const { periods, number, slide } = position();
  const period = periods[number - 1];
  const { kind, ask, topic } = slide;
  return (
    <div class="present" data-slide={kind}>
      <h1 class="unseen">{period.title}</h1>
      {slide.kind === "title" && <TitleSlide period={period} number={number} />}
      {slide.kind === "question" && <QuestionSlide ask={slide.ask} />}
      {/* It stays under the answer, so that going back finds what it computed. */}
      {ask && kind !== "question" && labOf(ask) && (
        <div key={topic} class="present-live" inert={kind === "answer"}>
          <Html class="present-caption" html={questionOf(ask)} />
          <LiveLab ask={ask} />
        </div>
      )}
      {slide.kind === "answer" && (
        <div key={`answer ${topic}`} class="present-words present-answer">
          <Html class="present-asked" html={questionOf(slide.ask)} />
          <Answer ask={slide.ask} />
        </div>
      )}
      {slide.kind === "why" && <Screen scene={slide.scene} />}
      {slide.kind === "task" && <TaskSlide key={slide.task.link} {...slide.task} />}
      <Bar />
    </div>
  );
}
