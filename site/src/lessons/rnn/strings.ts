import { catalogue } from "../../state/words";

export const t = catalogue({
  title: { ko: "순환 신경망: 고리 하나의 힘", en: "Recurrent networks: one loop" },
  question: {
    ko: "신경망에 고리 하나를 더하면 무엇이 달라질까요?",
    en: "What does one loop add to a dense network?",
  },

  loopTitle: { ko: "입력이 0인데 출력은 왜 0이 아닐까요?", en: "The input is 0, so why is the output not 0?" },
  view: { ko: "그림 모양", en: "Drawing" },
  folded: { ko: "접기", en: "Fold" },
  unrolled: { ko: "펼치기", en: "Unroll" },
  loop: { ko: "순환 연결", en: "Recurrent loop" },
  step: { ko: "단계", en: "Step" },
  inputs: { ko: "입력", en: "Inputs" },
  more: { ko: "입력과 편향 바꾸기", en: "Change the inputs and the bias" },
  inputAt: { ko: "{step}단계의 입력", en: "Input at step {step}" },
  W: { ko: "W (입력 → h)", en: "W (input → h)" },
  U: { ko: "U (직전 h → h)", en: "U (last h → h)" },
  V: { ko: "V (h → 출력)", en: "V (h → output)" },
  b: { ko: "편향 b", en: "Bias b" },
  output: { ko: "출력", en: "Output" },
  handSet: {
    ko: "가중치는 설명을 위해 손으로 정한 값입니다. 하나를 움직이면 모든 단계가 함께 바뀝니다.",
    en: "These weights were set by hand for teaching. Move one, and every step changes.",
  },
  diagram: {
    ko: "순환 신경망 그림. 같은 값이 옆의 식과 아래의 표에 있습니다.",
    en: "Diagram of the recurrent network. The formulas and the table give the same values.",
  },
  nextStep: { ko: "다음 단계로", en: "to the next step" },
  start: {
    ko: "아직 아무것도 읽지 않아서 은닉 상태는 0입니다. ‘다음’을 눌러 보세요.",
    en: "Nothing has been read yet, so the hidden state is 0. Press Next.",
  },
  first: {
    ko: "첫 단계에는 과거가 없습니다. 입력 {x}에서 나온 은닉 상태는 {h}입니다. ‘다음’을 눌러 보세요.",
    en: "The first step has no past. From the input {x} the hidden state becomes {h}. Press Next.",
  },
  echo: {
    ko: "이번 입력은 0입니다. 하지만 직전의 은닉 상태({before})가 고리를 타고 들어와서, 새 은닉 상태는 {h}입니다.",
    en: "This input is 0. But the last hidden state, {before}, comes in along the loop, so the new one is {h}.",
  },
  mixed: {
    ko: "이번 입력({x})과 직전의 은닉 상태({before})를 섞어 h 전체를 덧칠합니다. 새 은닉 상태는 {h}입니다.",
    en: "This input, {x}, is mixed with the last hidden state, {before}, and paints over all of h, which is now {h}.",
  },
  dense: {
    ko: "고리가 끊겨 있어서 완전 연결 신경망과 같습니다. 이번 입력({x})만 보고 답하므로 출력은 {y}입니다.",
    en: "With the loop cut this is a dense network. It sees only this input, {x}, so the output is {y}.",
  },

  fadeTitle: { ko: "★ 입력은 언제까지 h에 남을까요?", en: "How long does the ★ input stay in h?" },
  mark: { ko: "흔적을 따라갈 입력", en: "Input to follow" },
  follow: { ko: "{step}단계의 입력 {x} 따라가기", en: "Follow the input {x} at step {step}" },
  markHint: { ko: "입력 x (누르면 ★가 옮겨 갑니다)", en: "Input x (click one to move the ★)" },
  kept: { ko: "★ 입력을 그대로 읽은 h", en: "h, with the ★ input" },
  erased: { ko: "★ 입력만 0으로 바꾸고 읽은 h", en: "h, with the ★ input set to 0" },
  effect: { ko: "★의 흔적 (두 h의 차이)", en: "What ★ leaves behind (the gap between the two)" },
  left: { ko: "마지막 단계에 남은 흔적", en: "Left at the last step" },
  under: { ko: "{share} 미만", en: "under {share}" },
});
