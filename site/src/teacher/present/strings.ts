import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "수업 슬라이드", en: "Class slides" },
  period: { ko: "차시", en: "Class" },
  slide: { ko: "슬라이드", en: "Slide" },
  nthPeriod: { ko: "{number}차시", en: "Class {number}" },
  think: { ko: "생각해 봅시다", en: "Think" },
  predict: { ko: "예상해 봅시다", en: "Predict" },
  yourTurn: { ko: "직접 해 봅시다", en: "Your turn" },
  lesson: { ko: "{number}강 {title}", en: "Lesson {number}, {title}" },
  previous: { ko: "앞으로", en: "Back" },
  next: { ko: "다음", en: "Next" },
  leave: { ko: "지도안으로", en: "To the plan" },
  fullScreen: { ko: "전체 화면", en: "Full screen" },
  keys: {
    ko: "→ 키나 프리젠터로 넘깁니다. 실험에서는 한 단계씩 나아가고, ↓ 키는 남은 단계를 건너뜁니다.",
    en: "Press → or a clicker. In a lab that goes a step at a time, and ↓ skips the steps that are left.",
  },
});
