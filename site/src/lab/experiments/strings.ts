import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  dots: { ko: "설정별 {measure} (점 하나가 시드 하나)", en: "{measure} by setting (a dot for each seed)" },
  effect: { ko: "{setting}에 따른 {measure}", en: "{measure} against {setting}" },
  mean: { ko: "평균", en: "Mean" },
  meanAndSpread: { ko: "평균 ± 표준편차", en: "Mean ± s.d." },
  setting: { ko: "설정", en: "Setting" },
  byNumber: { ko: "설정 (표의 번호)", en: "Setting (its number in the table)" },
  seeds: { ko: "시드 수", en: "Seeds" },
  table: { ko: "설정별 점수", en: "Scores" },
  tableWithChosen: {
    ko: "설정별 점수 (굵은 줄: 검증 점수로 고른 설정)",
    en: "Scores (in bold: the setting chosen on validation)",
  },
  scoreMean: { ko: "{measure} 평균", en: "{measure}, mean" },
  spread: { ko: "표준편차", en: "S.d." },
});
