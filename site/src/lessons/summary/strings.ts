import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "정리와 그 다음", en: "Summary, and what comes next" },
  question: { ko: "게이트로도 풀지 못한 문제는 무엇일까요?", en: "What problem do gates leave unsolved?" },

  cellsTitle: { ko: "같은 문장에서 세 셀은 무엇이 다를까요?", en: "How do the three cells differ on one sentence?" },
  step: { ko: "단계", en: "Step" },
  left: { ko: "★ 글자가 남긴 흔적", en: "Trace left by the ★" },

  attentionTitle: { ko: "기억하지 않고 돌아볼 수는 없을까요?", en: "Why remember, if you can look back?" },
  attention: { ko: "어텐션", en: "Attention" },
  task: { ko: "문제", en: "Task" },
  far: { ko: "7강의 문제", en: "Lesson 7's task" },
  order: { ko: "순서 문제", en: "Order task" },
  distance: { ko: "거리", en: "Distance" },
  seed: { ko: "시드", en: "Seed" },
  positions: { ko: "위치 알려 주기", en: "Tell it the positions" },
  looksAt: {
    ko: "마지막 단어가 본 비율 (네 헤드 중 최댓값)",
    en: "Where the last word looks (the largest of four heads)",
  },
  toRead: { ko: "단어 {length}개", en: "{length} words" },
  hops: { ko: "첫 단어까지", en: "Hops to the first" },
  rounds: { ko: "기다리는 차례", en: "Rounds to wait" },
  work: { ko: "계산량", en: "Work" },
});

export const mottos = catalogue({
  rnn: { ko: "단계마다 전부 덧칠합니다", en: "paints over it all at every step" },
  lstm: { ko: "벨트 하나에 게이트 셋", en: "a belt and three gates" },
  gru: { ko: "h가 곧 벨트, 게이트 둘", en: "h is the belt; two gates" },
});
