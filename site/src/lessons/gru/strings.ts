import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "GRU: 더 가벼운 기억", en: "GRU: a lighter memory" },
  question: { ko: "게이트 둘만으로도 기억할 수 있을까요?", en: "Can two gates do the work of three?" },

  cell: { ko: "셀 종류", en: "Cell" },
  costTitle: { ko: "GRU는 얼마나 가벼울까요?", en: "How much lighter is a GRU?" },
  costUnits: { ko: "유닛 수 H", en: "Units, H" },
  costInputs: { ko: "입력의 개수 D", en: "Inputs, D" },
  sets: { ko: "가중치 묶음", en: "Weight sets" },
  parameters: { ko: "매개변수 수", en: "Parameters" },
  multiplications: { ko: "한 단계의 곱셈 수", en: "Products a step" },

  compareTitle: { ko: "어느 셀의 기울기가 멀리까지 갈까요?", en: "Whose gradient goes furthest?" },
  bias: { ko: "삭제 게이트의 편향", en: "Forget bias" },
  keeps: { ko: "남기는 비율 f와 1 − z는 {keep} 안팎입니다.", en: "The shares kept, f and 1 − z, are around {keep}." },
  cellAt: { ko: "{cell}, {distance}단계 전", en: "{cell}, {distance} steps back" },
});
