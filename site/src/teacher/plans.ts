/** The class plans. The teacher's page, its Word file and the slides are all drawn from these. */
import en from "../../teacher/en.plans.md";
import ko from "../../teacher/ko.plans.md";
import { lessons } from "../lessons";
import { parseAddress, type Query } from "../platform/state/address";
import { choice } from "../platform/state/settings";
import { catalogue, language } from "../platform/state/words";
import type { Lesson, Prediction } from "../student/lesson";
import { predictionsOf } from "../student/predictions/record";

/** `link` is the lab as set, if there is one. A clicker steps it as far as `to`, and `press` names a button that starts it. */
type OwnAsk = { question: string; answer: string; link: string; to?: number; press?: string };
/** A question of the plan's own, or a lesson's prediction by its id. */
export type Ask = OwnAsk | { prediction: string };
export type Task = { link: string; html: string };
/** A slide that only explains: a screen of `#/why`, or words over a lab. It comes `before` the ask of that index. */
export type Explanation = { link: string; html: string; to?: number; before: number };
export type Stage = {
  name: string;
  minutes: number;
  activity: string;
  asks: Ask[];
  explains: Explanation[];
  task?: Task;
};
/** Its prose is HTML. */
export type Period = {
  name: string;
  plans: string[];
  standards: (keyof typeof STANDARDS)[];
  title: string;
  goal: string;
  stages: Stage[];
  after: string;
};

const { label, ...PLANS } = catalogue({
  label: { ko: "수업 시수", en: "Number of classes" },
  two: { ko: "2차시", en: "2 classes" },
  three: { ko: "3차시", en: "3 classes" },
  four: { ko: "4차시", en: "4 classes" },
  six: { ko: "6차시", en: "6 classes" },
  extra: { ko: "선택 차시", en: "Extra classes" },
});
export const planChoice = choice(label, "two", PLANS);

/** Of 인공지능 기초 in the 2022 national curriculum. The English is our translation. */
export const STANDARDS = catalogue({
  "02-03": {
    ko: "[12인기02-03] 문제 해결에 적합한 기계학습의 유형과 알고리즘을 선정한다.",
    en: "[12인기02-03] Choose the kind of machine learning, and the algorithm, that suit a problem.",
  },
  "02-04": {
    ko: "[12인기02-04] 훈련 데이터를 이용하여 학습을 진행하고, 테스트 데이터를 사용하여 성능을 평가한다.",
    en: "[12인기02-04] Train on training data, and evaluate on test data.",
  },
  "02-05": {
    ko: "[12인기02-05] 인공신경망과 딥러닝의 특성에 대한 이해를 바탕으로 활용 분야를 탐색한다.",
    en: "[12인기02-05] Explore where neural networks and deep learning are used, from an understanding of their traits.",
  },
  "02-06": {
    ko: "[12인기02-06] 딥러닝을 활용하여 실생활 및 다양한 학문 분야의 문제를 해결하고, 성능을 평가한다.",
    en: "[12인기02-06] Solve problems of daily life and other fields with deep learning, and evaluate its performance.",
  },
});

export const periodsOf = (plan: string): Period[] =>
  ({ ko, en })[language.value].filter(({ plans }) => plans.includes(plan));

const lessonAt = (route: string) => lessons.find((lesson) => lesson.route === route) as Lesson;

export type Lab = { lesson: Lesson; figure: string; query: Query };

export function predictionIn({ prediction: id }: { prediction: string }): Prediction {
  const [route, name] = id.split(".");
  return predictionsOf(lessonAt(route)).find((one) => one.name === name) as Prediction;
}

export const questionOf = (ask: Ask): string => ("prediction" in ask ? predictionIn(ask).ask : ask.question);

/** The lab that answers a question. A prediction's settings are Python's, so its `query` is empty. */
export function labOf(ask: Ask): Lab | null {
  if ("prediction" in ask) {
    const { figure } = predictionIn(ask) as Prediction & { figure: string };
    return { lesson: lessonAt(ask.prediction.split(".")[0]), figure, query: {} };
  }
  if (!ask.link) return null;
  const { route, query } = parseAddress(ask.link);
  const lesson = lessonAt(route);
  return { lesson, figure: query.figure ?? Object.keys(lesson.figures)[0], query };
}

export function textOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replaceAll("</p>", "</p> "), "text/html");
  return (body.textContent ?? "").replace(/\s+/g, " ").trim();
}
