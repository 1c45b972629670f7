import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  studentName: { ko: "이름", en: "Name" },
  studentNumber: { ko: "학번", en: "Student number" },
  sectionQuestion: { ko: "질문과 예상", en: "Question and prediction" },
  sectionMethod: { ko: "실험", en: "Experiment" },
  sectionDiscussion: { ko: "해석과 한계", en: "Interpretation and limits" },
  sectionSources: { ko: "출처", en: "Sources" },
  originCited: { ko: "데이터: {origin}", en: "Data: {origin}" },
  word: { ko: "워드 파일 (한글에서도 열림)", en: "Word file" },
  print: { ko: "인쇄", en: "Print" },
  html: { ko: "웹 문서", en: "Web page" },
  blank: { ko: "아직 비어 있는 칸: {labels}", en: "Still blank: {labels}" },
  complete: { ko: "빈칸 없이 모두 썼습니다.", en: "Every section is written." },
  predictedBefore: {
    ko: "이 데이터로 처음 학습하기 전에 적은 예상입니다.",
    en: "This prediction was written before the first training on this data.",
  },
  predictedAfter: { ko: "학습한 뒤에 적은 예상입니다.", en: "This prediction was written after training." },
  predictionChanged: {
    ko: "학습한 뒤에 고친 예상입니다. 처음의 예상: “{first}”",
    en: "This prediction was changed after training. It first read: “{first}”",
  },
  citation: { ko: "계산 도구: 게이트 랩(Gate Lab). {date}에 이용함.", en: "Computed with Gate Lab. Used on {date}." },
  citationAt: {
    ko: "계산 도구: 게이트 랩(Gate Lab), {place}. {date}에 이용함.",
    en: "Computed with Gate Lab, {place}. Used on {date}.",
  },
});

/** The parts that a student writes. */
export const NOTES = catalogue({
  question: { ko: "탐구 질문", en: "Question" },
  prediction: { ko: "나의 예상", en: "My prediction" },
  origin: { ko: "데이터 출처", en: "Data source" },
  features: { ko: "데이터의 특징", en: "What the data is like" },
  method: { ko: "비교한 방법", en: "How I compared" },
  interpretation: { ko: "결과 해석", en: "Interpretation" },
  limits: { ko: "한계와 다음 탐구", en: "Limits and next step" },
});
