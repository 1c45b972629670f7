import { catalogue } from "../../platform/state/words";

/** The names of a cell's quantities, keyed as in the trace. */
export const names = catalogue({
  f: { ko: "삭제 게이트", en: "Forget gate" },
  i: { ko: "입력 게이트", en: "Input gate" },
  o: { ko: "출력 게이트", en: "Output gate" },
  z: { ko: "업데이트 게이트", en: "Update gate" },
  r: { ko: "리셋 게이트", en: "Reset gate" },
  candidate: { ko: "후보", en: "Candidate" },
  c: { ko: "셀 상태", en: "Cell state" },
  h: { ko: "은닉 상태", en: "Hidden state" },
  x: { ko: "입력", en: "Input" },
});

export const events = catalogue({
  handedOver: {
    ko: "아직 아무것도 읽지 않았지만, 앞의 셀이 넘겨준 상태에서 출발합니다.",
    en: "Nothing has been read yet, but this cell starts from the state that another handed over.",
  },
  start: {
    ko: "아직 읽은 것이 없어 모두 0입니다. ‘다음’을 눌러 보세요.",
    en: "Nothing has been read yet, so every state is 0. Press Next to take one step at a time.",
  },
  held: {
    ko: "기억을 지킵니다. 이전 기억의 {keep}를 남기고 새 후보는 {admit}만 들입니다. 기억은 {change}입니다.",
    en: "It holds: {keep} of the old memory is kept and only {admit} of the candidate gets in, so memory goes {change}.",
  },
  stored: {
    ko: "새로 적습니다. 이전 기억의 {keep}를 남기고 거기에 새 후보의 {admit}를 더합니다. 기억은 {change}입니다.",
    en: "It writes: {admit} of the candidate is added to {keep} of the old memory, so memory goes {change}.",
  },
  replaced: {
    ko: "기억을 갈아 끼웁니다. 이전 기억은 {keep}만 남기고 새 후보의 {admit}를 들입니다. 기억은 {change}입니다.",
    en: "It replaces: only {keep} of the old memory is kept and {admit} of the candidate gets in, so memory goes {change}.",
  },
  cleared: {
    ko: "기억을 비웁니다. 이전 기억은 {keep}만 남기고 새 후보도 {admit}만 들입니다. 기억은 {change}입니다.",
    en: "It clears: only {keep} of the old memory is kept and only {admit} of the candidate gets in, so memory goes {change}.",
  },
  leaked: {
    ko: "기억이 새어 나갑니다. 이전 기억은 {keep}만 남기고 새 후보는 {admit}만 들입니다. 기억은 {change}입니다.",
    en: "It leaks: only {keep} of the old memory is kept and only {admit} of the candidate gets in, so memory goes {change}.",
  },
  blended: {
    ko: "둘을 섞습니다. 이전 기억의 {keep}에 새 후보의 {admit}를 더합니다. 기억은 {change}입니다.",
    en: "It blends {keep} of the old memory with {admit} of the candidate, so memory goes {change}.",
  },
  painted: {
    ko: "밸브가 없으니 이번 입력으로 h 전체를 덧칠합니다. h는 {change}입니다.",
    en: "With no valves, this input paints over all of h, which goes {change}.",
  },
});

export const t = catalogue({
  reset: { ko: "처음으로", en: "Back to the start" },
  back: { ko: "한 단계 뒤로", en: "One step back" },
  next: { ko: "다음", en: "Next" },
  play: { ko: "재생", en: "Play" },
  pause: { ko: "일시 정지", en: "Pause" },
  step: { ko: "단계", en: "Step" },
  position: { ko: "{step} / {steps}단계", en: "Step {step} of {steps}" },
  tape: { ko: "입력의 순서", en: "The inputs in order" },
  goTo: { ko: "{step}단계 {label}", en: "Step {step}, {label}" },
  mark: { ko: "{label} 중요 표시, {step}번째 글자", en: "Mark character {step}, {label}, as important" },
  diagram: {
    ko: "{cell} 셀 그림. 같은 값이 옆의 식에 있습니다.",
    en: "Diagram of the {cell} cell. The formulas beside it give the same values.",
  },
  formulas: { ko: "이 단계의 식", en: "This step's formulas" },
  longTerm: { ko: "장기 기억", en: "long-term" },
  shortTerm: { ko: "단기 기억", en: "short-term" },
  held: { ko: "{value}에 고정", en: "held at {value}" },
  unit: { ko: "유닛", en: "Unit" },
  unitNumber: { ko: "유닛 {number}", en: "Unit {number}" },
  timeline: { ko: "단계마다의 상태와 게이트", en: "States and gates at every step" },
  heatMap: { ko: "모든 유닛의 {name}", en: "{name} of every unit" },
  heatHint: {
    ko: "가로줄 하나가 유닛 하나입니다. 줄을 누르면 그 유닛을 봅니다.",
    en: "Each row is one unit. Click a row to look at that unit.",
  },
  quantity: { ko: "색으로 볼 값", en: "Quantity to colour" },
  negative: { ko: "음수", en: "negative" },
  positive: { ko: "양수", en: "positive" },
});
