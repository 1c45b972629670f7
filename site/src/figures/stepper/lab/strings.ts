import { catalogue } from "../../../platform/state/words";

export const t = catalogue({
  sample: { ko: "열쇠는 7번 사물함에 넣어 두었어요. 고마워", en: "Key 7 opens the lab. Thanks" },

  stepperTitle: { ko: "★ 표시한 글자는 언제까지 남을까요?", en: "How long does the ★ character last?" },
  text: { ko: "읽을 문장", en: "Text to read" },
  empty: {
    ko: "문장을 입력하면 한 글자씩 읽습니다.",
    en: "Type some text, and the cell reads it a character at a time.",
  },
  marks: { ko: "중요 표시", en: "Marks" },
  cell: { ko: "셀 종류", en: "Cell" },
  cellSwitch: { ko: "LSTM/GRU 전환", en: "LSTM/GRU switch" },
  units: { ko: "유닛 수", en: "Units" },
  unit: { ko: "보고 있는 유닛", en: "Unit in view" },
  oneUnit: { ko: "유닛 1개", en: "1 unit" },
  threeUnits: { ko: "유닛 3개", en: "3 units" },
  hold: { ko: "게이트 고정", en: "Held gates" },
  weights: { ko: "가중치", en: "Weights" },

  markHint: { ko: "위의 글자를 누르면 ★ 표시를 켜고 끕니다.", en: "Click a character above to set or clear its ★." },
  numbered: { ko: "유니코드 {number}", en: "Unicode {number}" },
  value: { ko: "글자 값", en: "value" },
  marked: { ko: "★ 중요", en: "★ marked" },
  end: { ko: "문장 끝", en: "end" },

  presets: { ko: "미리 정한 설정", en: "Presets" },
  remember: { ko: "기억하기", en: "Remember" },
  forgetAll: { ko: "모두 잊기", en: "Forget all" },
  ignoreInput: { ko: "입력 무시", en: "Ignore input" },
  hideOutput: { ko: "출력 숨기기", en: "Hide output" },
  editor: {
    ko: "가중치 고치기와 게이트 고정 (학습한 값이 아니라 손으로 정한 값입니다)",
    en: "Edit weights, hold gates (these weights were set by hand for teaching, not learned)",
  },
  editorCaption: { ko: "유닛 {number}의 가중치", en: "The weights of unit {number}" },
  weight: { ko: "{row}의 {column}", en: "{row}, {column}" },
  unitsWeight: { ko: "유닛 {unit}, {row}의 {column}", en: "Unit {unit}, {row}, {column}" },
  edited: { ko: "고친 가중치", en: "Edited weights" },
  comparedRnn: { ko: "비교용 RNN", en: "RNN to compare" },
  free: { ko: "자유", en: "Free" },
  holdGate: { ko: "{gate} 고정", en: "Hold {gate}" },
  restored: { ko: "처음 가중치로 돌아갔습니다.", en: "The first weights are back." },
  undoRestore: { ko: "고친 값 되살리기", en: "Bring my edits back" },
  restore: { ko: "처음 가중치로", en: "Restore the weights" },

  states: { ko: "같은 문장을 읽은 두 상태", en: "Two states on the same text" },
  effect: {
    ko: "★ ‘{character}’의 흔적 (표시가 있을 때 − 없을 때)",
    en: "What ★ “{character}” leaves behind (with the mark − without)",
  },
  effectOf: { ko: "{state}에 남은 흔적", en: "Left in {state}" },
});

/** The three numbers of x. */
export const INPUT_NAMES = [t.value, t.marked, t.end];
