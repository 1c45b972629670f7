import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "정리와 그 다음", en: "Summary, and what comes next" },
  question: { ko: "게이트로도 풀지 못한 문제는 무엇일까요?", en: "What problem do gates leave unsolved?" },

  cellsTitle: { ko: "같은 문장에서 세 셀은 무엇이 다를까요?", en: "How do the three cells differ on one sentence?" },
  step: { ko: "단계", en: "Step" },
  left: { ko: "★ 글자가 남긴 흔적", en: "Trace left by the ★" },

  attentionTitle: { ko: "모든 자리를 한꺼번에 계산할 수 있을까요?", en: "Can every position be computed at once?" },
  handSet: { ko: "손으로 정한 가중치 · 뜻은 모릅니다", en: "Weights set by hand · no meaning" },
  sample: { ko: "토끼와 기러기의 토마토", en: "a banana boat" },
  text: { ko: "내 문장", en: "Your sentence" },
  same: { ko: "같은 글자에 주는 점수", en: "Score for the same character" },
  near: { ko: "가까운 자리에 주는 점수", en: "Score for a close position" },
  row: { ko: "살펴볼 가로줄", en: "Row to look at" },
  gridKey: {
    ko: "가로줄의 글자가 세로줄의 글자를 보는 비율(%)입니다. 진할수록 큽니다.",
    en: "How much each row's character looks at each column's, in %.",
  },
  mix: {
    ko: "이 자리의 출력 = (비율 × 글자 값)의 합",
    en: "This position's output = the sum of (share × character value)",
  },
  roundsTitle: {
    ko: "각 자리는 몇 번째 차례에 계산할 수 있을까요?",
    en: "In which round can each position be computed?",
  },
  done: { ko: "색칠된 칸은 차례 {round}까지 끝난 자리입니다.", en: "Filled boxes are finished by round {round}." },
  replay: { ko: "처음부터 보기", en: "Play from the start" },
  recurrent: { ko: "RNN, LSTM, GRU: 앞자리의 h를 기다립니다", en: "RNN, LSTM, GRU: each waits for the h before it" },
  attention: { ko: "셀프 어텐션: 아무도 기다리지 않습니다", en: "Self-attention: nobody waits" },
  counts: {
    ko: "순환 신경망은 {length}차례, 셀프 어텐션은 1차례입니다. 대신 {length}\u00a0×\u00a0{length}\u00a0=\u00a0{pairs}칸을 계산합니다.",
    en: "Rounds: {length} for a recurrent network, 1 for self-attention. The price is a grid of {length}\u00a0×\u00a0{length}\u00a0=\u00a0{pairs}.",
  },
});

export const mottos = catalogue({
  rnn: { ko: "단계마다 전부 덧칠합니다", en: "paints over it all at every step" },
  lstm: { ko: "벨트 하나에 게이트 셋", en: "a belt and three gates" },
  gru: { ko: "h가 곧 벨트, 게이트 둘", en: "h is the belt; two gates" },
});
