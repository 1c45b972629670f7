import { catalogue } from "../../platform/state/words";

/** The plot of gradient against distance, which lessons 4 and 6 share. */
export const t = catalogue({
  length: { ko: "거슬러 갈 길이", en: "Length to go back" },
  seed: { ko: "시드(제비뽑기 번호)", en: "Seed (which random draw)" },
  more: { ko: "다른 가중치와 입력으로 해 보기", en: "Try other weights and inputs" },
  size: { ko: "기울기는 어디까지 닿을까요?", en: "How far the gradient reaches" },
  logAxis: { ko: "기울기의 크기 (마지막 단계 = 1, 로그 눈금)", en: "Size (last step = 1, log scale)" },
  distance: { ko: "마지막 단계에서 거슬러 간 거리", en: "Distance back from the last step" },
  unchanged: { ko: "줄지도 늘지도 않을 때", en: "No change" },
});
