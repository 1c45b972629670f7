import { lessons } from "../lessons";
import { OwnData } from "../lessons/forecast/OwnData";
import { SideBySide } from "../lessons/why/Screen";
import { t as lessonWords } from "../pages/strings";
import { href } from "../platform/state/page";
import { assigned } from "../student/assignment/current";
import type { Lesson } from "../student/lesson";
import { Dashboard, LessonProgress } from "../student/progress/Dashboard";
import { lessonTotal, totals } from "../student/progress/store";
import { t as progressWords } from "../student/progress/strings";
import { t } from "./strings";

const PARTS = [
  { title: t.partOrder, from: 1, to: 4 },
  { title: t.partGates, from: 5, to: 8 },
  { title: t.partForecast, from: 9, to: 12 },
  { title: t.partBeyond, from: 13, to: Number.POSITIVE_INFINITY },
];

function Card({ lesson }: { lesson: Lesson }) {
  return (
    <a class="card" href={href(lesson.route)}>
      <span class="card-number">{lesson.number}</span>
      <h3>{lesson.title()}</h3>
      <p>{lesson.question()}</p>
      <p class="hint">
        {lessonWords.minutes({ minutes: lesson.minutes })}
        {lesson.advanced && <span class="badge">{lessonWords.advanced()}</span>}
        <LessonProgress route={lesson.route} />
      </p>
    </a>
  );
}

function Course() {
  return (
    <>
      {PARTS.map(({ title, from, to }) => {
        const members = lessons.filter(({ number }) => number >= from && number <= to);
        if (members.length === 0) return null;
        return (
          <section key={from} class="course-part">
            <h2>{title()}</h2>
            <div class="cards">
              {members.map((lesson) => (
                <Card key={lesson.route} lesson={lesson} />
              ))}
            </div>
          </section>
        );
      })}
    </>
  );
}

/** To the lesson last answered or, if that is complete, to the next that counts and is not. */
function Begin() {
  const record = totals.value;
  const last = lessons.findIndex(({ route }) => route === record.last);
  const inTurn = [...lessons.slice(last), ...lessons].filter(
    ({ route }) => route === record.last || assigned.value.includes(route),
  );
  const next = last >= 0 && inTurn.find(({ route }) => !lessonTotal(route).complete);
  return (
    <a class="button" data-testid="begin" href={href(next ? next.route : assigned.value[0])}>
      {next ? progressWords.resume({ number: next.number }) : t.begin()}
    </a>
  );
}

export function Home() {
  return (
    <div class="home">
      <div class="hero">
        <div>
          <h1>{t.headline()}</h1>
          <p>{t.pitch()}</p>
          <div class="row">
            <a class="button primary" data-testid="why" href={href("why", {})}>
              {t.toWhy()}
            </a>
            <Begin />
            <a class="button quiet" href={href("teacher")}>
              {t.teacher()}
            </a>
          </div>
        </div>
        <SideBySide />
      </div>
      <Dashboard routes={assigned.value} />
      <OwnData />
      <Course />
    </div>
  );
}

export function NotFound() {
  return (
    <div class="home">
      <h1>{t.notFound()}</h1>
      <p role="alert">{t.notFoundHelp()}</p>
      <Course />
    </div>
  );
}
