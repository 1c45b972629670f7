import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "여러 가지 구조", en: "Shapes of networks" },
  question: { ko: "어떤 일에 어떤 연결이 어울릴까요?", en: "Which wiring fits which job?" },
  wiringsTitle: { ko: "이 답은 무엇을 보고 낼 수 있을까요?", en: "What can this answer see?" },
  wiringsHint: {
    ko: "아래가 입력, 위가 답입니다. 색칠한 답이 보는 길이 켜집니다.",
    en: "Inputs below, answers above. What the filled answer can see is lit.",
  },
  nextAnswer: { ko: "다음 답", en: "Next answer" },
  sees: { ko: "{position}번 답이 보는 것: {seen}", en: "Answer {position} sees: {seen}" },

  task: { ko: "과제", en: "Task" },
  writing: { ko: "글짓기", en: "Writing" },
  spacing: { ko: "띄어쓰기", en: "Spacing" },
  numbers: { ko: "숫자 읽기", en: "Numbers" },
  more: { ko: "셀과 층 바꾸기", en: "Change the cell or layers" },
  cell: { ko: "셀", en: "Cell" },
  layers: { ko: "층", en: "Layers" },
  oneLayer: { ko: "1층", en: "One" },
  twoLayers: { ko: "2층(적층)", en: "Two (stacked)" },
  seed: { ko: "시드(제비뽑기 번호)", en: "Seed (which random draw)" },
  changed: {
    ko: "설정이나 글이 바뀌었습니다. 보이는 것은 앞서 학습한 모델입니다. ‘학습 시작’을 누르면 새로 배웁니다.",
    en: "The settings or the text have changed. This is still the earlier model: press Train to start anew.",
  },

  steps: { ko: "학습 단계", en: "Training steps" },
  testScore: { ko: "시험 점수", en: "Test score" },
  loss: { ko: "손실", en: "Loss" },
  trainingLoss: { ko: "학습 손실", en: "Training loss" },
  testLoss: { ko: "시험 손실", en: "Test loss" },
  network: { ko: "신경망", en: "Network" },
  baseline: { ko: "기준 예측(늘 가장 흔한 글자)", en: "Baseline (always the commonest)" },
  oneWay: { ko: "한 방향", en: "One-way" },
  twoWay: { ko: "양방향", en: "Bidirectional" },
  memorising: {
    ko: "글을 통째로 외우고 있습니다(과적합). 학습 손실은 내려가는데 시험 손실은 올라갑니다. 더 긴 글을 넣어 보세요.",
    en: "The training loss falls while the test loss rises again. That is overfitting: learning the text by heart. A longer or more repetitive text helps.",
  },

  untrained: { ko: "학습 전의 신경망", en: "The untrained network" },
  trainedFor: { ko: "학습 {step}단계를 마친 신경망", en: "The network after {step} training steps" },
  rewind: { ko: "학습 되감기", en: "Rewind the training" },
  strangers: {
    ko: "배운 적 없는 글자는 모두 □로 읽습니다: {characters}",
    en: "Characters that it never learned are all read as □: {characters}",
  },

  source: { ko: "배울 글", en: "Text to learn" },
  sampleText: { ko: "예시 동화", en: "Sample story" },
  ownText: { ko: "내 글", en: "My text" },
  readSample: { ko: "동화 읽어 보기", en: "Read the story" },
  paste: {
    ko: "배울 글을 붙여 넣으세요({least}~{most}자). 이 브라우저에만 저장됩니다.",
    en: "Paste a text of {least} to {most} characters. It is kept only in this browser.",
  },
  prompt: { ko: "첫머리(비워도 됩니다)", en: "Opening (optional)" },
  temperature: { ko: "온도", en: "Temperature" },
  compose: { ko: "긴 글 지어서 복사하기", en: "Write a passage to copy" },
  passage: { ko: "한 문장씩 따로 지어 이은 글", en: "Sentences written one at a time, and joined" },
  redraw: { ko: "다시 쓰기", en: "Write again" },
  written: { ko: "신경망이 쓴 문장", en: "What the network wrote" },
  copied: { ko: "배운 문장 그대로", en: "copied" },
  likelyFirst: { ko: "첫 글자로 뽑힐 확률", en: "Chance of being drawn first" },
  likelyAfter: { ko: "‘{prompt}’ 다음에 뽑힐 확률", en: "Chance of being drawn after ‘{prompt}’" },

  sentence: { ko: "문장(신경망에는 빈칸을 지워서 줍니다)", en: "Sentence (the networks get it without spaces)" },
  another: { ko: "시험 문장 뽑기", en: "Next test sentence" },
  wrongGaps: { ko: "✗ {count}곳 틀림", en: "✗ {count} wrong" },
  allRight: { ko: "✓ 모두 맞음", en: "✓ All right" },
  gapKey: {
    ko: "막대는 그 자리를 띄울 확률이고, 절반을 넘으면 띄웁니다. ✗는 입력한 띄어쓰기와 다른 곳입니다.",
    en: "A bar is the chance of a space there; above half, it gets one. ✗ marks a difference from your spacing.",
  },
  studiedSentence: { ko: "학습에 쓴 문장입니다.", en: "This sentence was in training." },
  newSentence: { ko: "학습에 없던 문장입니다.", en: "This sentence was not in training." },
  spaceProbability: { ko: "띄울 확률", en: "Chance of a space" },
  gap: { ko: "자리", en: "Gap" },

  number: { ko: "읽을 수", en: "Number to read" },
  testNumber: { ko: "시험 문제", en: "Test number" },
  answer: { ko: "신경망의 답", en: "Its answer" },
  marking: { ko: "채점", en: "Marking" },
  right: { ko: "✓ 정답", en: "✓ Right" },
  shouldBe: { ko: "✗ 정답은 {expected}", en: "✗ Should be {expected}" },

  inside: { ko: "이 신경망의 셀을 한 단계씩 들여다보기", en: "Step through this network's cells" },
  pauseToLook: {
    ko: "학습이 끝나거나 일시 정지하면 여기에 셀이 나타납니다.",
    en: "The cell appears here once training ends or is paused.",
  },
  part: { ko: "들여다볼 셀", en: "Cell to look into" },
  plainLayer: { ko: "{layer}층", en: "Layer {layer}" },
  oneWayLayer: { ko: "한 방향 신경망, {layer}층", en: "One-way network, layer {layer}" },
  forwardLayer: { ko: "양방향 신경망, 앞에서부터 읽는 {layer}층", en: "Bidirectional, layer {layer} from the start" },
  backwardLayer: { ko: "양방향 신경망, 끝에서부터 읽는 {layer}층", en: "Bidirectional, layer {layer} from the end" },
  encoderLayer: { ko: "인코더 {layer}층", en: "Encoder, layer {layer}" },
  decoderLayer: { ko: "디코더 {layer}층", en: "Decoder, layer {layer}" },
});

export const familiarity = catalogue({
  studied: { ko: "학습 데이터에 있는 수입니다.", en: "This number is in the training data." },
  new: { ko: "학습에 쓰지 않은 수입니다.", en: "This number was kept out of training." },
  longer: {
    ko: "학습 데이터는 네 자리까지뿐입니다. ‘만’이라는 글자는 배운 적이 없습니다.",
    en: "Training stops at four digits, so it has never met 만 (ten thousand).",
  },
});

export const tasks = {
  writing: catalogue({
    question: {
      ko: "일대다: 한 글자씩 이어서 문장을 쓸 수 있을까요?",
      en: "One-to-many: can it write, a character at a time?",
    },
    score: { ko: "처음 보는 문장에서 다음 글자를 맞힌 비율", en: "Next characters guessed right, in unseen sentences" },
    data: {
      ko: "학습 {training}문장, 따로 떼어 둔 시험 {test}문장. 매개변수 {parameters}개.",
      en: "{training} sentences to train on, and {test} others to test on. {parameters} parameters.",
    },
    inside: {
      ko: "위의 첫 번째 문장을 쓰는 과정입니다. ⏎는 문장의 경계이고, 그 뒤로는 방금 쓴 글자가 다음 입력입니다.",
      en: "This is how it wrote the first sentence above. ⏎ is the edge of a sentence; after that, each input is the character just written.",
    },
  }),
  spacing: catalogue({
    question: {
      ko: "다대다: 뒤에서도 읽으면 띄어쓰기를 더 잘할까요?",
      en: "Many-to-many: does reading from both ends restore spaces better?",
    },
    score: {
      ko: "처음 보는 문장을 하나도 틀리지 않고 띄어 쓴 비율",
      en: "Unseen sentences spaced without a single slip",
    },
    data: {
      ko: "단어 목록을 조합해 만든 학습 {training}문장과 시험 {test}문장. 매개변수는 한 방향 {parameters}개, 양방향 {bidirectional}개.",
      en: "{training} training and {test} test sentences, composed from word lists. Parameters: {parameters} one-way, {bidirectional} bidirectional.",
    },
    inside: {
      ko: "위의 문장을 읽는 과정입니다. 끝에서부터 읽는 셀을 고르면 글자 순서가 뒤집힙니다.",
      en: "This is how it read the sentence above. Choose the cell that reads from the end, and the characters turn round.",
    },
  }),
  numbers: catalogue({
    question: {
      ko: "인코더-디코더: 123을 ‘백이십삼’으로 옮길 수 있을까요?",
      en: "Encoder-decoder: can it turn 123 into 백이십삼?",
    },
    score: { ko: "처음 보는 수를 한 글자도 틀리지 않고 읽은 비율", en: "Unseen numbers read without a single slip" },
    data: {
      ko: "1부터 9,999까지 중 학습 {training}개, 따로 떼어 둔 시험 {test}개. 매개변수 {parameters}개.",
      en: "Of the numbers 1 to 9,999, {training} to train on and {test} to test on. {parameters} parameters.",
    },
    inside: {
      ko: "위의 수를 옮기는 과정입니다. 인코더의 마지막 상태와 디코더의 0단계를 비교해 보세요. ▷는 ‘시작’ 신호입니다.",
      en: "This is how it translated the number above. Compare the encoder's last state with the decoder's step 0. ▷ means “begin”.",
    },
  }),
};
