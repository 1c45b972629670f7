import { catalogue } from "../../state/words";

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
});
