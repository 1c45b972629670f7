import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  heading: { ko: "예상하고 확인하기", en: "Predict, then try" },
  other: { ko: "{number}/{count} 넘기기", en: "{number}/{count}, next" },
  ungraded: { ko: "채점하지 않습니다", en: "Not graded" },
  mine: { ko: "내 예상", en: "My guess" },
  actual: { ko: "실제", en: "Actual" },
  run: { ko: "실험으로 확인하기", en: "Run the experiment" },
  running: { ko: "실험하는 중입니다", en: "Running" },
  unfinished: {
    ko: "실험이 끝나지 않았습니다. 다시 누르고, 설정을 바꾸지 말고 끝까지 기다려 주세요.",
    en: "The experiment did not finish. Run it again, and let it end without changing its settings.",
  },
  again: { ko: "실험 다시 보기", en: "See it again" },
  explain: { ko: "이유 보기", en: "See why" },
  next: { ko: "다음 예상", en: "Next prediction" },
  done: { ko: "닫기", en: "Close" },
  same: { ko: "예상대로입니다.", en: "Just as you expected." },
  different: { ko: "예상과 다릅니다. 왜 그럴까요?", en: "Not what you expected. Why?" },
});
