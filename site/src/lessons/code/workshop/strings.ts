import { catalogue } from "../../../platform/state/words";

/** Each is labelled by the part itself, so a switch whose name starts with `no_` is shown the other way round. */
export const SWITCHES = catalogue({
  no_forget: { ko: "삭제 게이트 f", en: "Forget gate f" },
  no_input: { ko: "입력 게이트 i", en: "Input gate i" },
  no_output: { ko: "출력 게이트 o", en: "Output gate o" },
  no_U: { ko: "이전 h 보기 (U)", en: "See the last h (U)" },
  no_tanh: { ko: "tanh로 줄이기", en: "Squash with tanh" },
  coupled: { ko: "i와 f 묶기", en: "Tie i to f" },
  peephole: { ko: "c 엿보기 (핍홀)", en: "Peep at c" },
});
export type Switch = keyof typeof SWITCHES;

export const STARTS = catalogue({
  lstm: { ko: "LSTM 그대로", en: "The LSTM as it is" },
  no_forget: { ko: "삭제 게이트 없는 LSTM", en: "No forget gate" },
  coupled: { ko: "게이트를 묶은 LSTM", en: "Coupled gates" },
  peephole: { ko: "핍홀 LSTM", en: "Peepholes" },
  min_gru: { ko: "minGRU", en: "minGRU" },
});

export const TABS = catalogue({
  race: { ko: "대결", en: "Race" },
  inside: { ko: "들여다보기", en: "Look inside" },
  report: { ko: "보고서", en: "Report" },
});

export const PROMPTS = catalogue({
  question: {
    ko: "셀의 무엇을 바꾸었고, 무엇이 궁금했나요?",
    en: "What did you change, and what did you want to know?",
  },
  prediction: { ko: "결과가 어떨 것이라고 생각했나요?", en: "What did you expect?" },
  method: { ko: "무엇을 같게 두었고, 왜 시드를 여러 개 썼나요?", en: "What was kept the same, and why many seeds?" },
  interpretation: { ko: "왜 이런 결과가 나왔을까요?", en: "Why might it have come out so?" },
  limits: { ko: "다른 과제에서도 같을까요?", en: "Would it hold on another task?" },
});

export const t = catalogue({
  title: { ko: "내가 만든 셀은 LSTM을 이길까요?", en: "Can your own cell beat the LSTM?" },
  switches: { ko: "셀의 부품", en: "The cell's parts" },
  tab: { ko: "셀 공방의 탭", en: "Workshop tab" },
  start: { ko: "시작점", en: "Start from" },
  changed: { ko: "스위치로 바꾼 셀", en: "As switched" },
  ownCode: { ko: "내 코드", en: "My own code" },
  code: { ko: "셀의 파이썬 코드", en: "The cell's Python" },
  edit: { ko: "이 코드를 직접 고치기", en: "Edit this code" },
  count: { ko: "가중치 {own}개 (LSTM은 {lstm}개)", en: "{own} weights (the LSTM has {lstm})" },
  run: { ko: "실행", en: "Run" },
  idle: { ko: "필요한 게이트가 꺼져 있어 쓰이지 않습니다.", en: "Unused: a gate that it needs is off." },
  notRun: { ko: "‘실행’을 누르면 이 코드로 셀을 만듭니다.", en: "Press Run to make a cell of this code." },

  race: { ko: "시드 10개로 대결", en: "Race ten seeds" },
  own: { ko: "내 셀", en: "Yours" },
  verdict: {
    ko: "{name} 셀은 {seeds}번 중 {own}번 통과했습니다. RNN은 {rnn}번, LSTM은 {lstm}번, GRU는 {gru}번입니다.",
    en: "{name} passed {own} of {seeds} times. The RNN passed {rnn}, the LSTM {lstm} and the GRU {gru}.",
  },
  beforeEdit: { ko: "코드를 고치기 전의 결과입니다.", en: "This is from before the code was changed." },
  diverged: {
    ko: "{count}번은 값이 끝없이 커지거나 계산할 수 없게 되어(0으로 나누기, 음수의 log나 제곱근) 학습이 멈췄습니다. 통과하지 못한 것으로 셉니다.",
    en: "On {count} of the seeds its values blew up or became undefined (a division by zero, a log or root of a negative number), and training stopped. Those count as failures.",
  },
  rules: {
    ko: "{distance}단계 앞의 단어를 기억하는 과제입니다. 유닛은 {units}개입니다. 학습 {steps}단계 안에 정확도가 {mark}를 넘으면 통과입니다. 한두 번의 차이는 우연일 수 있습니다.",
    en: "The task is to remember a word from {distance} steps back, with {units} units. To pass is to exceed {mark} accuracy within {steps} training steps. A gap of one or two passes may be luck.",
  },
  toReport: { ko: "보고서에 싣기", en: "Put it in the report" },
  toForecast: { ko: "이 셀로 예측하기", en: "Forecast with it" },
  toClassify: { ko: "이 셀로 분류하기", en: "Classify with it" },
  kept: { ko: "공책에 있는 내 셀 {count}개", en: "Cells in your notebook: {count}" },
  open: { ko: "코드 열기", en: "Open its code" },
  remove: { ko: "지우기", en: "Delete" },
  undo: { ko: "되살리기: {name}", en: "Bring back {name}" },

  weights: {
    ko: "가중치 (입력 {inputs}개, 유닛 {units}개일 때)",
    en: "Weights, for {inputs} inputs and {units} units",
  },
  name: { ko: "이름", en: "Name" },
  shape: { ko: "모양", en: "Shape" },
  howMany: { ko: "개수", en: "Count" },
  variable: { ko: "볼 값", en: "Value" },
  values: { ko: "문장을 읽는 동안의 {name}", en: "{name} while a sentence is read" },
  word: { ko: "읽은 단어 수", en: "Words read" },
  unit: { ko: "유닛 {number}", en: "Unit {number}" },
  untrained: {
    ko: "모두 학습하기 전의 값입니다. 게이트가 아직 반만 열려 있어서 LSTM의 기울기도 줄어듭니다.",
    en: "All of this is before training. The gates are only half open, so even the LSTM's gradient fades.",
  },
  overflow: {
    ko: "값이 너무 커지거나 계산할 수 없게 되어 내 셀의 기울기를 그릴 수 없습니다.",
    en: "Your cell's gradient cannot be drawn: its values grow too large, or become undefined.",
  },

  workshop: { ko: "셀 공방", en: "Cell workshop" },
  noneChosen: { ko: "위에서 보고서에 실을 셀을 고르세요.", en: "Tick a cell above to report it." },
  reported: { ko: "보고서에 실을 셀", en: "Cells to report" },
  noRace: {
    ko: "대결을 마치면 그 결과로 보고서를 쓸 수 있습니다.",
    en: "Once a race has finished, you can report it.",
  },
  results: { ko: "결과", en: "Results" },
  resultsTable: { ko: "기억력 대결의 결과", en: "The memory race" },
  cell: { ko: "셀", en: "Cell" },
  weightCount: { ko: "가중치 수", en: "Weights" },
  passed: { ko: "통과한 시드", en: "Seeds passed" },
  median: { ko: "통과한 단계 (중앙값)", en: "Step of passing (median)" },
  bySeed: { ko: "시드마다 통과한 학습 단계", en: "The training step at which each seed passed" },
  seed: { ko: "시드", en: "Seed" },
});
