import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "기억력 대결", en: "The memory race" },
  question: {
    ko: "문장 맨 앞의 ‘농담인데’를 끝까지 기억할 수 있을까요?",
    en: "Can a network keep the “Jokingly” that opened the sentence?",
  },
  // In the order of the tokens in gatelab/course/lessons/memory/race.py.
  words: {
    ko: "진심인데 농담인데 좋았다 나빴다 음 그 뭐 어제 본 영화 그냥 좀",
    en: "Honestly Jokingly good bad um well so that film was like just",
  },
  liked: { ko: "좋다는 뜻", en: "Liked it" },
  disliked: { ko: "싫다는 뜻", en: "Disliked it" },
  moreWords: { ko: "… {count}개 더 …", en: "… {count} more …" },

  raceTitle: { ko: "어느 셀이 첫 낱말을 기억하는 법을 배울까요?", en: "Which cell learns to remember the first word?" },
  distance: { ko: "첫 낱말에서 끝 낱말까지의 거리", en: "Distance, first word to last" },
  seed: { ko: "시드", en: "Seed" },
  steps: { ko: "학습 단계 수", en: "Training steps" },
  start: { ko: "대결 시작", en: "Race" },
  survey: { ko: "시드 {count}개 한꺼번에", en: "Race {count} seeds" },
  more: { ko: "초기화와 학습 단계 수 바꾸기", en: "Change the starts and the number of training steps" },
  rnnStart: { ko: "RNN의 초기화", en: "The RNN's start" },
  lstmStart: { ko: "LSTM의 초기화", en: "The LSTM's start" },
  gruStart: { ko: "GRU의 초기화", en: "The GRU's start" },
  uniform: { ko: "균등 초기화", en: "uniform start" },
  orthogonal: { ko: "직교 초기화", en: "orthogonal start" },
  forget_bias: { ko: "삭제 편향 1", en: "forget bias 1" },
  chrono: { ko: "크로노 초기화", en: "chrono start" },
  accuracy: { ko: "처음 보는 문장에서의 정확도", en: "Accuracy on unseen sentences" },
  trainingStep: { ko: "학습 단계", en: "Training step" },
  passMark: { ko: "통과 기준 {mark}", en: "Pass mark, {mark}" },
  beforeTraining: { ko: "학습 전", en: "Untrained" },
  notYet: { ko: "아직 통과 전", en: "Not passed yet" },
  failed: { ko: "통과하지 못함", en: "Did not pass" },
  passedAt: { ko: "학습 {step}단계에 통과", en: "Passed at training step {step}" },

  tallyTitle: { ko: "이 설정에서 쌓인 전적", en: "The tally for these settings" },
  tallyEmpty: {
    ko: "대결이 끝날 때마다 시드별 결과가 여기에 쌓입니다.",
    en: "Each finished race adds its seed's result here.",
  },
  cell: { ko: "셀", en: "Cell" },
  bySeed: { ko: "시드별로 보기", en: "By seed" },
  seedPlot: {
    ko: "셀마다, 시드별로 통과한 학습 단계",
    en: "For each cell, the training step at which each seed passed",
  },
  passingStep: { ko: "통과한 학습 단계 (점 하나가 시드 하나)", en: "Step of passing (a dot a seed)" },
  notPassed: { ko: "통과 못 함", en: "No pass" },
  howSoon: { ko: "통과한 학습 단계 (중앙값)", en: "Median training step" },
  seedNumber: { ko: "시드 {seed}", en: "Seed {seed}" },

  askTitle: { ko: "내가 만든 문장도 알아들을까요?", en: "Do they understand a sentence of yours?" },
  untrained: {
    ko: "아직 학습하지 않은 신경망입니다. 대결을 끝까지 마치면 학습한 신경망으로 바뀝니다.",
    en: "These networks are untrained. Finish a race, and the trained ones take their place.",
  },
  trainedOn: {
    ko: "거리 {distance}, 시드 {seed}의 대결에서 학습한 신경망입니다.",
    en: "These networks come from the race at distance {distance} with seed {seed}.",
  },
  opener: { ko: "첫 낱말", en: "First word" },
  verdict: { ko: "끝 낱말", en: "Last word" },
  fillers: { ko: "군말의 수", en: "Number of fillers" },
  addFiller: { ko: "군말 넣기", en: "Add a filler" },
  removeFiller: { ko: "{position}번째 낱말 ‘{word}’ 빼기", en: "Remove word {position}, “{word}”" },
  removeHint: { ko: "문장 속의 군말을 누르면 빠집니다.", en: "Press a filler in the sentence to remove it." },
  sentence: { ko: "문장", en: "Sentence" },
  otherLength: {
    ko: "이 문장의 거리는 {distance}입니다. 신경망은 거리가 {trained}인 문장으로만 학습했으므로 답을 믿기 어렵습니다.",
    en: "This sentence has distance {distance}. The networks trained only on distance {trained}, so their answers may not hold.",
  },
  backToLength: { ko: "학습한 길이로 되돌리기", en: "Back to the trained length" },
  right: { ko: "✓ 정답", en: "✓ Right" },
  wrong: { ko: "✗ 오답", en: "✗ Wrong" },
  confidence: { ko: "확신 {share}", en: "{share} sure" },
  guess: { ko: "확신 {share}: 찍은 답", en: "{share}: a guess" },
  gradients: { ko: "낱말마다의 기울기 크기", en: "Size of the gradient on each word" },
  logAxis: { ko: "로그 눈금", en: "log scale" },
  position: { ko: "낱말의 위치", en: "Position of the word" },

  gatesTitle: { ko: "첫 낱말은 어느 유닛에 담겨 있을까요?", en: "Which unit holds the first word?" },
  memory: { ko: "첫 낱말만 다른 두 문장의 기억", en: "The memory of two sentences that differ in the first word" },
  flipped: { ko: "첫 낱말을 바꾸었을 때", en: "With the other first word" },
});

export const words = (): string[] => t.words().split(" ");
export const meaning = (liked: boolean): string => (liked ? t.liked() : t.disliked());
