/** The standard rubric of a report, on a forecast or a classifier. Saved grades hold its names, so those never change. */
import type { Assignment, Rubric, RubricCriterion } from "../../generated/labs";
import { language, type Words } from "../../platform/state/words";

const LEVELS: [name: string, title: Words, points: number][] = [
  ["high", { ko: "상", en: "High" }, 4],
  ["middle", { ko: "중", en: "Middle" }, 3],
  ["low", { ko: "하", en: "Low" }, 2],
  ["none", { ko: "미작성", en: "Not written" }, 0],
];

const CRITERIA: [name: string, facts: RubricCriterion["facts"], title: Words, ...says: Words[]][] = [
  [
    "question",
    "",
    { ko: "질문과 예상", en: "Question and prediction" },
    {
      ko: "무엇을(예측이라면 얼마나 앞서) 맞힐지 분명하고, 데이터의 특징을 근거로 예상했다.",
      en: "Says what is classified, or what is forecast and how far ahead, and predicts from the data's features.",
    },
    { ko: "질문과 예상은 있으나 근거가 없다.", en: "Has both, with no reasons." },
    { ko: "질문이나 예상이 빠졌다.", en: "One is missing." },
  ],
  [
    "data",
    "",
    { ko: "데이터", en: "Data" },
    {
      ko: "출처, 범위, 단위를 밝히고 빈 값, 주기와 추세, 종류별 개수 같은 특징을 살폈다.",
      en: "Gives source, span and unit, and looks at features such as gaps, cycle and trend, or the size of each class.",
    },
    { ko: "출처와 범위는 밝혔으나 특징을 살피지 않았다.", en: "Gives source and span only." },
    { ko: "출처를 알 수 없다.", en: "The source is unknown." },
  ],
  [
    "experiment",
    "runs",
    { ko: "실험", en: "Experiment" },
    {
      ko: "한 번에 하나씩 바꾸어 네 번 이상 비교하고, 검증 점수로 골랐다.",
      en: "Compares at least four runs, one change at a time, and picks by validation score.",
    },
    { ko: "여러 번 비교했으나 고른 기준이 분명하지 않다.", en: "Compares runs, with no clear rule for the pick." },
    { ko: "한 번만 학습했거나 시험 점수로 골랐다.", en: "Trains once, or picks by test score." },
  ],
  [
    "evaluation",
    "verdict",
    { ko: "평가와 해석", en: "Evaluation" },
    {
      ko: "알맞은 점수로 기준 예측과 비교하고, 차이가 난 이유를 설명했다.",
      en: "Compares with baselines on a suitable score, and explains the difference.",
    },
    { ko: "기준 예측과 비교했으나 이유가 없다.", en: "Compares with baselines, without explaining." },
    { ko: "그래프의 모양만으로 판단했다.", en: "Judges by the chart's look alone." },
  ],
  [
    "limits",
    "",
    { ko: "한계", en: "Limits" },
    {
      ko: "데이터의 양, 시드에 따른 차이, 빠진 요인 가운데 둘 이상을 짚고 다음 탐구를 제안했다.",
      en: "Names two or more of data size, variation between seeds and missing factors, and proposes a next step.",
    },
    { ko: "한계를 하나 짚었다.", en: "Names one limit." },
    { ko: "한계가 없거나 결과를 지나치게 일반화했다.", en: "Names none, or overgeneralises." },
  ],
];

/** The assignment's own, or else the standard one in the page's language. */
export function rubricOf({ rubric }: Assignment): Rubric {
  const say = (words?: Words) => words?.[language.value] ?? "";
  return (
    rubric ?? {
      levels: LEVELS.map(([name, title]) => ({ name, title: say(title) })),
      criteria: CRITERIA.map(([name, facts, title, ...says]) => ({
        name,
        facts,
        title: say(title),
        cells: Object.fromEntries(
          LEVELS.map(([level, , points], place) => [level, { points, says: say(says[place]) }]),
        ),
      })),
      base: 0,
    }
  );
}
