import { catalogue } from "../../state/words";

export const t = catalogue({
  title: { ko: "LSTM: 골라서 기억하기", en: "LSTM: remembering selectively" },
  question: {
    ko: "중요한 것만 오래 기억하려면 무엇이 필요할까요?",
    en: "What does it take to keep only what matters, for a long time?",
  },

  leakTitle: { ko: "밸브가 조금만 새도 괜찮을까요?", en: "Does a small leak matter?" },
  keep: { ko: "한 단계마다 남기는 비율 f", en: "Share kept at each step, f" },
  stepsPassed: { ko: "지난 단계 수", en: "Steps passed" },
  left: { ko: "벨트에 남은 비율", en: "Share left on the belt" },
  leftAfter: { ko: "{steps}단계 뒤에 남은 비율", en: "Left after {steps} steps" },
});
