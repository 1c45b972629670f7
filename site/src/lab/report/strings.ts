import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  sectionQuestion: { ko: "질문과 예상", en: "Question and prediction" },
  sectionMethod: { ko: "실험", en: "Experiment" },
  sectionDiscussion: { ko: "해석과 한계", en: "Interpretation and limits" },
  sectionSources: { ko: "출처", en: "Sources" },
  about: { ko: "보고하는 실험", en: "This report is about" },
  cellCode: { ko: "내가 만든 셀: {name}", en: "My own cell: {name}" },
  runs: { ko: "따로 해 본 실행 (한 순서대로)", en: "Single runs, in the order they were made" },
  mainRun: { ko: "보고서에 실을 실행", en: "Run to report" },
  noRun: { ko: "고르지 않음", en: "None chosen" },
  useRun: { ko: "지금 보는 실행 {number}번으로 바꾸기", en: "Report run {number} instead" },
  useComparison: { ko: "비교 실험 {number}번으로 바꾸기", en: "Report comparison {number} instead" },
  addComparison: { ko: "비교 실험 {number}번도 싣기", en: "Add comparison {number}" },
  alsoReported: { ko: "함께 싣는 실험 {count}개", en: "Also in the report: {count}" },
  keptCopy: {
    ko: "보고서에 실은 실행이 이 공책에 없습니다. 그래프와 점수는 저장해 둔 그대로 보여 줍니다.",
    en: "A run that this report is about is not in this notebook. Its charts and scores are shown as they were kept.",
  },
  noResults: {
    ko: "학습을 마치면 그래프와 점수가 들어갑니다. 그 뒤에 저장하고 제출할 수 있습니다.",
    en: "Once you have trained, the charts and scores go in. Then you can save it and hand it in.",
  },
  computing: {
    ko: "결과를 계산하고 있습니다. 끝나면 저장할 수 있습니다.",
    en: "The results are being computed. Then you can save it.",
  },
  uncomputed: { ko: "결과를 아직 계산하지 않았습니다.", en: "The results have not been computed yet." },
  compute: { ko: "계산하기", en: "Compute them" },
  handIn: { ko: "제출하기", en: "Hand in" },
  word: { ko: "워드 파일 (한글에서도 열림)", en: "Word file" },
  print: { ko: "인쇄", en: "Print" },
  html: { ko: "웹 문서", en: "Web page" },
  blank: { ko: "아직 비어 있는 칸: {labels}", en: "Still blank: {labels}" },
  complete: { ko: "빈칸 없이 모두 썼습니다.", en: "Every section is written." },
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
