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
  previous: { ko: "이전", en: "Back" },
  next: { ko: "다음", en: "Next" },
  leave: { ko: "지도안으로", en: "To the plan" },
  contents: { ko: "슬라이드 고르기", en: "Choose slides" },
  untick: {
    ko: "체크를 풀면 수업에서 건너뜁니다. 이 컴퓨터에 기억됩니다.",
    en: "Untick a topic to skip it in class. This computer remembers that.",
  },
  show: { ko: "수업에 넣기: {words}", en: "Show in class: {words}" },
  askKind: { ko: "질문", en: "Ask" },
  explainKind: { ko: "설명", en: "Explain" },
  taskKind: { ko: "활동", en: "Task" },
  tooLong: { ko: "주소가 너무 길어서 QR 코드로 만들 수 없습니다.", en: "The address is too long for a QR code." },
  fullScreen: { ko: "전체 화면", en: "Full screen" },
  keys: {
    ko: "→ 키나 프리젠터로 넘깁니다. 실험에서는 한 단계씩 나아가고, ↓ 키는 남은 단계를 건너뜁니다.",
    en: "Press → or a clicker. In a lab that goes a step at a time, and ↓ skips the steps that are left.",
  },
});
