import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "기억력 대결", en: "The memory race" },
  question: {
    ko: "문장 맨 앞의 ‘농담인데’를 끝까지 기억할 수 있을까요?",
    en: "Can a network keep the “Jokingly” that opened the sentence?",
  },

  raceTitle: { ko: "어느 셀이 첫 단어를 기억하게 될까요?", en: "Which cell learns to remember the first word?" },
  distance: { ko: "두 단어 사이의 거리", en: "Distance between the two words" },
  seed: { ko: "시드(뽑기 번호)", en: "Seed" },
  steps: { ko: "학습 단계 수", en: "Training steps" },
  survey: { ko: "시드 {count}개 한꺼번에", en: "Race {count} seeds" },
  more: { ko: "규칙 바꾸기", en: "Change the rules" },
  changed: { ko: "규칙 바꾸기 (지금은 기본 규칙이 아닙니다)", en: "Change the rules (these are not the usual ones)" },
  place: { ko: "학습할 때 ‘농담인데’의 자리", en: "Place of “Jokingly” in training" },
  anywhere: { ko: "아무 데나", en: "anywhere" },
  first: { ko: "항상 맨 앞", en: "always first" },
  rnnStart: { ko: "RNN의 초기화", en: "The RNN's initialisation" },
  lstmStart: { ko: "LSTM의 초기화", en: "The LSTM's initialisation" },
  gruStart: { ko: "GRU의 초기화", en: "The GRU's initialisation" },
  uniform: { ko: "PyTorch 방식", en: "as in PyTorch" },
  keras: { ko: "Keras 방식", en: "as in Keras" },
  orthogonal: { ko: "직교", en: "orthogonal" },
  forget_bias: { ko: "삭제 편향 1", en: "forget bias 1" },
  chrono: { ko: "크로노", en: "chrono" },

  tallyTitle: { ko: "이 설정의 전적", en: "The tally for these settings" },
  oldTallies: { ko: "예전 규칙으로 쌓은 전적", en: "Tallies under the old rules" },
  oldRules: {
    ko: "예전에는 ‘농담인데’가 항상 맨 앞에 있는 문장으로 학습했습니다. 초기화도 달랐습니다. 그래서 따로 셉니다.",
    en: "Training sentences then always opened with “Jokingly” or “Honestly”, and the initialisation differed. They are counted apart.",
  },
  oldTally: {
    ko: "거리 {distance}, {steps}단계, 초기화: {starts}",
    en: "Distance {distance}, {steps} steps, initialisation: {starts}",
  },
  cell: { ko: "셀", en: "Cell" },

  askTitle: { ko: "내가 만든 문장도 알아들을까요?", en: "Do they understand a sentence of yours?" },
  untrained: {
    ko: "아직 학습하지 않은 신경망입니다. 먼저 대결을 마치세요.",
    en: "These networks are untrained. Finish the race first.",
  },
  trainedOn: {
    ko: "거리 {distance}, 시드 {seed}의 대결에서 학습한 신경망입니다.",
    en: "These networks come from the race at distance {distance} with seed {seed}.",
  },
  trainedBefore: {
    ko: "예전 규칙의 대결(거리 {distance}, 시드 {seed})에서 학습한 신경망입니다.",
    en: "These networks come from a race under the old rules, at distance {distance} with seed {seed}.",
  },
  opener: { ko: "첫 단어", en: "First word" },
  verdict: { ko: "끝 단어", en: "Last word" },
  fillers: { ko: "군말의 수", en: "Number of fillers" },
  build: { ko: "군말을 하나씩 고르기", en: "Choose the fillers one by one" },
  lstmLarger: {
    ko: "첫 단어에 닿는 기울기는 LSTM이 RNN의 약 {times}배입니다.",
    en: "The gradient that reaches the first word is about {times} times as large in the LSTM as in the RNN.",
  },
  rnnLarger: {
    ko: "첫 단어에 닿는 기울기는 RNN이 LSTM의 약 {times}배입니다.",
    en: "The gradient that reaches the first word is about {times} times as large in the RNN as in the LSTM.",
  },
  alike: {
    ko: "첫 단어에 닿는 기울기는 RNN과 LSTM이 비슷합니다.",
    en: "The gradient that reaches the first word is about the same in the RNN and the LSTM.",
  },
  addFiller: { ko: "군말 넣기", en: "Add a filler" },
  removeFiller: { ko: "{position}번째 단어 ‘{word}’ 빼기", en: "Remove word {position}, “{word}”" },
  removeHint: { ko: "문장 속의 군말을 누르면 빠집니다.", en: "Press a filler in the sentence to remove it." },
  sentence: { ko: "문장", en: "Sentence" },
  otherLength: {
    ko: "이 문장의 거리는 {distance}입니다. 거리 {trained}의 대결에서 학습했으니 틀릴 수도 있습니다.",
    en: "This sentence has distance {distance}. The networks raced at distance {trained}, so their answers may not hold.",
  },
  backToLength: { ko: "학습한 길이로 되돌리기", en: "Back to the trained length" },
  right: { ko: "✓ 정답", en: "✓ Right" },
  wrong: { ko: "✗ 오답", en: "✗ Wrong" },
  confidence: { ko: "확신 {share}", en: "{share} sure" },
  guess: { ko: "확신 {share}: 찍은 답", en: "{share}: a guess" },
  gradients: { ko: "단어별 기울기 크기", en: "Size of the gradient on each word" },
  gradientHint: {
    ko: "기울기는 그 단어가 아주 조금 달라질 때 답이 움직이는 정도입니다. 다 배운 LSTM은 기억을 꽉 붙잡고 있어서 기울기가 작게 나오기도 합니다.",
    en: "A gradient is how far the answer moves when that word changes very slightly. A trained LSTM can hold its memory so firmly that its gradient is small too.",
  },
  trace: {
    ko: "첫 단어를 바꾸었을 때 생기는 기억의 차이",
    en: "How much the memory differs with the other first word",
  },
  logAxis: { ko: "로그 눈금", en: "log scale" },
  position: { ko: "단어의 위치", en: "Position of the word" },

  gatesTitle: { ko: "첫 단어는 어느 유닛에 담겨 있을까요?", en: "Which unit holds the first word?" },
  memory: { ko: "첫 단어만 다른 두 문장의 기억", en: "The memory of two sentences that differ in the first word" },
  flipped: { ko: "첫 단어를 바꾸었을 때", en: "With the other first word" },
});
