import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "순환 신경망: 고리 하나의 힘", en: "Recurrent networks: one loop" },
  question: {
    ko: "신경망에 고리 하나를 더하면 무엇이 달라질까요?",
    en: "What does one loop add to a dense network?",
  },

  loopTitle: { ko: "앞에서 읽은 단어는 어디에 남을까요?", en: "Where do the earlier words go?" },
  view: { ko: "그림 모양", en: "Drawing" },
  folded: { ko: "접기", en: "Fold" },
  unrolled: { ko: "펼치기", en: "Unroll" },
  loop: { ko: "고리 연결", en: "Loop on" },
  step: { ko: "단계", en: "Step" },
  inputs: { ko: "단어의 점수", en: "The words' scores" },
  more: { ko: "단어의 점수와 편향 바꾸기", en: "Change the scores and the bias" },
  scoreOf: { ko: "{step}단계 ‘{word}’", en: "Step {step}, “{word}”" },
  W: { ko: "W (입력 → h)", en: "W (input → h)" },
  U: { ko: "U (직전 h → h)", en: "U (last h → h)" },
  V: { ko: "V (h → 출력)", en: "V (h → output)" },
  b: { ko: "편향 b", en: "Bias b" },
  output: { ko: "출력", en: "Output" },
  outputLane: { ko: "출력 y", en: "Output y" },
  verdict: { ko: "영화에 대한 평가", en: "verdict on the film" },
  handSet: {
    ko: "점수와 가중치는 손으로 정했습니다.",
    en: "The scores and the weights were set by hand for teaching.",
  },
  diagram: {
    ko: "영화 후기를 읽는 순환 신경망. 같은 값이 아래의 식과 표에 있습니다.",
    en: "A recurrent network reads a film review. The formulas and the table give the same values.",
  },
  nextStep: { ko: "다음 단계의 자신에게", en: "to itself, at the next step" },
  cut: { ko: "끊긴 고리", en: "the loop is cut" },
  start: {
    ko: "아직 아무것도 읽지 않아서 인상 h는 0입니다. ‘다음’을 눌러 보세요.",
    en: "Nothing has been read yet, so the impression h is 0. Press Next.",
  },
  first: {
    ko: "첫 단어 ‘{word}’의 점수는 {x}입니다. 첫인상 h는 {h}입니다. ‘다음’을 눌러 보세요.",
    en: "The first word, “{word}”, scores {x}. Squeezed between −1 and 1 by tanh, the first impression h is {h}. Press Next.",
  },
  echo: {
    ko: "‘{word}’의 점수는 0입니다. 그래도 직전의 인상({before})이 파란 화살표를 타고 넘어와서 h는 {h}입니다.",
    en: "“{word}” scores 0. But the last impression, {before}, comes over along the blue arrow, so h is {h}.",
  },
  mixed: {
    ko: "‘{word}’의 점수({x})와 직전의 인상({before})을 섞어 h를 덧칠합니다. 이제 h는 {h}입니다.",
    en: "The score of “{word}”, {x}, is mixed with the last impression, {before}, and paints over h, which is now {h}.",
  },
  dense: {
    ko: "고리가 끊겨서 앞의 단어를 모릅니다. ‘{word}’의 점수({x})만 보고 답하므로 출력은 {y}입니다.",
    en: "With the loop cut it knows no earlier word. It sees only the score of “{word}”, {x}, so the output is {y}.",
  },

  fadeTitle: {
    ko: "★ 단어 하나를 반대말로 바꾸면 끝이 달라질까요?",
    en: "Swap the ★ word for its opposite. Does the end change?",
  },
  mark: { ko: "반대말로 바꿀 단어", en: "Word to swap" },
  follow: { ko: "‘{word}’에 ★ 붙이기", en: "Put the ★ on “{word}”" },
  readWith: { ko: "★ 단어가 ‘{word}’일 때의 h", en: "h with “{word}”" },
  gap: { ko: "차이", en: "Gap" },
  trace: { ko: "★ 단어의 흔적", en: "the ★ word's trace" },
  left: { ko: "끝에 남은 차이", en: "Gap at the end" },
});
