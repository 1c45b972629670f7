import { SHARED_TABS } from "../../lab/strings";
import { catalogue, phrase } from "../../platform/state/words";

const { data, result, ...later } = SHARED_TABS;
export const TABS = { data, result, inside: phrase({ ko: "들여다보기", en: "Look inside" }), ...later };

export const METHODS = catalogue({
  unordered: { ko: "순서를 보지 않는 방법", en: "Blind to order" },
  commonest: { ko: "가장 흔한 레이블", en: "Commonest class" },
});

export const SPLITS = catalogue({
  sentence: {
    ko: "같은 문장은 한쪽에만 들어가게 나누었습니다.",
    en: "Split so that copies of a sentence stay on one side.",
  },
  group: {
    ko: "같은 묶음(주제나 사람)은 한쪽에만 들어가게 나누었습니다.",
    en: "Split so that each group, such as a topic or a person, stays on one side.",
  },
  recording: { ko: "기록 단위로 나누었습니다.", en: "Split by recording." },
  time: {
    ko: "윈도우가 서로 겹치지 않게 시간순으로 나누었습니다.",
    en: "Split by time, so that no window overlaps another part.",
  },
  file: { ko: "파일 전체로 채점했습니다.", en: "Scored on a whole file." },
});

export const EXAMPLES = catalogue({
  turn: { ko: "반전", en: "A turn" },
  reversed: { ko: "앞뒤 바꾸기", en: "Halves swapped" },
  plain: { ko: "칭찬", en: "Praise" },
  negated: { ko: "부정어 넣기", en: "Negated" },
  unseen: { ko: "처음 보는 글자", en: "Unseen characters" },
});

export const PROMPTS = catalogue({
  question: { ko: "무엇을 어떤 부류로, 왜 나누려고 하나요?", en: "what do you sort into which classes, and why?" },
  prediction: {
    ko: "순서를 보지 않는 방법을 이길까요? 데이터의 어떤 특징 때문인가요?",
    en: "will it beat the method blind to order, and which feature of the data makes you think so?",
  },
  origin: { ko: "누가 언제 모았고, 레이블은 누가 붙였나요?", en: "who gathered it and when, and who labelled it?" },
  features: {
    ko: "부류마다 샘플이 몇 개인가요? 치우침이나 애매한 레이블이 보이나요?",
    en: "how many samples has each class? Is it lopsided, and are some labels doubtful?",
  },
  method: {
    ko: "무엇을 하나씩 바꾸어 비교했고, 어떤 점수로 골랐나요?",
    en: "what did you change, one thing at a time, and by which score did you choose?",
  },
  interpretation: {
    ko: "두 기준과 견주면 어떤가요? 틀린 예에는 어떤 공통점이 있나요?",
    en: "how does it stand against both baselines, and what do its mistakes share?",
  },
  limits: {
    ko: "데이터의 양, 시드, 레이블에는 어떤 한계가 있나요? 다음에는 무엇을 해 볼까요?",
    en: "what limits lie in the data's size, the seed and the labels? What would you try next?",
  },
});

export const t = catalogue({
  title: { ko: "분류하기", en: "Classifying" },
  question: { ko: "게이트는 진짜 문장에서 무엇을 배울까요?", en: "What do gates learn from real sentences?" },
  labTitle: { ko: "순서를 읽으면 더 잘 맞힐까요?", en: "Does reading in order give better answers?" },
  insideTitle: { ko: "읽다가 어디에서 답을 바꿀까요?", en: "Where does it change its answer as it reads?" },

  tab: { ko: "보기", en: "View" },
  auto: { ko: "자동", en: "Automatic" },
  sample: { ko: "예제 데이터", en: "Sample data" },
  kept: { ko: "쓰던 데이터", en: "The data in use" },
  school: { ko: "학교생활 문장 (화면의 언어)", en: "School sentences, in the page's language" },
  cell: { ko: "셀", en: "Cell" },
  units: { ko: "유닛 수", en: "Units" },
  examples: { ko: "학습 샘플 수 (0은 전부)", en: "Samples to use (0: all)" },
  steps: { ko: "학습 횟수 (0은 자동)", en: "Steps (0: automatic)" },
  window: { ko: "윈도우 크기 (0은 자동)", en: "Window (0: automatic)" },
  rate: { ko: "학습률", en: "Learning rate" },
  seed: { ko: "시드", en: "Seed" },
  seeds: { ko: "셀마다 시드 수", en: "Seeds for each cell" },
  shuffle: { ko: "레이블 뒤섞기", en: "Shuffle the labels" },
  shuffleHint: {
    ko: "정답을 아무렇게나 바꿔 붙여, 배울 것이 없을 때의 점수를 봅니다.",
    en: "Deals the labels out at random, to show the score when there is nothing to learn.",
  },
  more: { ko: "그 밖의 설정", en: "More settings" },

  typeLabel: {
    ko: "한 줄에 문장 하나를 쓰고, 쉼표 뒤에 레이블을 적으세요. 설문 시트의 칸을 복사해 붙여 넣어도 됩니다.",
    en: "Write one sentence a line, then a comma and its label. Or paste cells from a form's sheet.",
  },
  typeExample: {
    ko: "급식이 정말 맛있었다, 긍정\n기대했지만 지루했다, 부정",
    en: "Lunch was great, positive\nI had hopes but it was dull, negative",
  },
  textColumn: { ko: "문장이 든 열", en: "Column of sentences" },
  labelColumn: { ko: "레이블이 든 열", en: "Column of labels" },
  groupColumn: { ko: "함께 둘 묶음의 열", en: "Column of groups to keep together" },
  channels: { ko: "센서 값이 든 열", en: "Columns of readings" },
  noColumn: { ko: "(없음)", en: "(none)" },
  sentenceCount: { ko: "문장 {count}개, 부류 {classes}개", en: "{count} sentences in {classes} classes" },
  rowCount: {
    ko: "측정값 {count}행, 기록 {recordings}개, 부류 {classes}개",
    en: "{count} rows of readings in {recordings} recordings and {classes} classes",
  },
  preview: { ko: "데이터의 일부", en: "Some of the data" },
  sentence: { ko: "문장", en: "Sentence" },
  label: { ko: "레이블", en: "Label" },
  saveSample: { ko: "이 예제를 파일로 받기", en: "Save this sample as a file" },

  noResult: {
    ko: "‘학습 시작’을 누르면 학습 곡선과 시험 성적이 여기에 나타납니다.",
    en: "Press Train, and the learning curve and test scores appear here.",
  },
  network: { ko: "{cell}, 유닛 {units}개, 시드 {seed}", en: "{cell}, {units} units, seed {seed}" },
  onlySome: { ko: "샘플 {count}개만", en: "only {count} samples" },
  shuffled: { ko: "레이블 뒤섞음", en: "labels shuffled" },
  rateIs: { ko: "학습률 {rate}", en: "rate {rate}" },
  stepsAre: { ko: "{steps}번 학습", en: "{steps} steps" },
  windowIs: { ko: "윈도우 {window}", en: "window {window}" },
  curve: { ko: "학습 곡선", en: "Learning curve" },
  step: { ko: "학습 횟수", en: "Training step" },
  accuracy: { ko: "정확도 (%)", en: "Accuracy (%)" },
  testAccuracy: { ko: "시험 정확도 (%)", en: "Test accuracy (%)" },
  validationAccuracy: { ko: "검증 정확도", en: "Validation accuracy" },
  train: { ko: "학습", en: "Training" },
  validation: { ko: "검증", en: "Validation" },
  method: { ko: "방법", en: "Method" },
  scores: { ko: "처음 보는 샘플 {count}개에서의 정확도", en: "Accuracy on {count} samples that it never saw" },
  scoresOfFile: { ko: "파일의 샘플 {count}개에서의 정확도", en: "Accuracy on the file's {count} samples" },
  range: { ko: "95% 범위 {low}–{high}", en: "95% range {low}–{high}" },
  sizes: {
    ko: "학습 {train}개, 검증 {validation}개, 시험 {test}개.",
    en: "{train} for training, {validation} for validation, {test} for the test.",
  },
  confusion: { ko: "혼동 행렬: 무엇을 무엇으로 답했나요?", en: "Confusion matrix: what was taken for what?" },
  actualByAnswer: { ko: "실제 ↓ 답 →", en: "True ↓ Answer →" },
  recall: { ko: "재현율", en: "Recall" },
  mistakes: { ko: "가장 크게 틀린 예", en: "Its worst mistakes" },
  noMistakes: { ko: "시험 샘플을 하나도 틀리지 않았습니다.", en: "It got no test sample wrong." },
  wrongWindow: { ko: "틀린 윈도우 {number}", en: "Mistaken window {number}" },
  sampleHead: { ko: "샘플", en: "Sample" },
  actual: { ko: "실제", en: "True" },
  answered: { ko: "답", en: "Answer" },
  answer: { ko: "{label} ({chance})", en: "{label} ({chance})" },
  lookInside: { ko: "모델 속 들여다보기", en: "Look inside the model" },
  pressToLook: {
    ko: "누르면 모델이 그것을 어떻게 읽었는지 보여 줍니다.",
    en: "Press one to see how the model read it.",
  },
  unscored: {
    ko: "파일에서 불러온 모델입니다. 속을 들여다볼 수 있습니다. 새 데이터는 ‘모델 쓰기’에서 넣으세요.",
    en: "This model came from a file. Look inside it, or give it new data under “Use a model”.",
  },
  noData: { ko: "채점하지 않음", en: "Not scored" },
  loadedFrom: { ko: "불러온 모델 {name}", en: "loaded from {name}" },

  threeCells: { ko: "세 셀", en: "three cells" },

  keras: { ko: "Keras 노트북", en: "Keras notebook" },

  reportTitle: { ko: "분류 탐구 보고서", en: "Classification report" },
  sectionScores: { ko: "시험 결과", en: "Test results" },
  size: { ko: "크기", en: "Size" },
  classes: { ko: "부류", en: "Classes" },
  model: { ko: "모델", en: "Model" },
  parameters: { ko: "매개변수 수", en: "Parameters" },
  split: { ko: "나눈 방법", en: "Split" },

  text: { ko: "아무 문장이나 써 보세요", en: "Type any sentence" },
  ownSentence: { ko: "내가 쓴 문장", en: "My sentence" },
  example: { ko: "예문", en: "Example" },
  testWindow: { ko: "시험 윈도우", en: "Test window" },
  windowNumber: { ko: "{number}. 실제는 {label}", en: "{number}. truly {label}" },
  readings: { ko: "센서 값", en: "The readings" },
  reading: { ko: "측정값", en: "Reading" },
  position: { ko: "읽은 순서", en: "Step" },
  colour: { ko: "칠할 값", en: "Colour by" },
  gradient: { ko: "기울기", en: "Gradient" },
  bestUnit: { ko: "답을 좇는 유닛", en: "Tracking unit" },
  of: { ko: "어느 유닛의 게이트", en: "Gates of" },
  ofMean: { ko: "모든 유닛의 평균", en: "All units, averaged" },
  trainFirst: {
    ko: "‘{data}’ 데이터로 RNN, LSTM, GRU를 학습시키면, 세 셀이 한 단계씩 읽으며 답을 바꾸는 모습을 볼 수 있습니다.",
    en: "Train an RNN, an LSTM and a GRU on “{data}”, and watch each change its answer as it reads.",
  },
  trainThree: { ko: "세 셀 학습", en: "Train three cells" },
  trainRest: { ko: "나머지 셀도 학습", en: "Train the other cells" },
  wasShuffled: {
    ko: "레이블을 뒤섞어 학습한 모델이라 답에 뜻이 없습니다.",
    en: "This model was trained on shuffled labels, so its answers mean nothing.",
  },
  hadFew: { ko: "샘플 {count}개만으로 학습한 모델입니다.", en: "This model was trained on only {count} samples." },
  inEarnest: { ko: "전체 데이터로 제대로 학습한 모델 보기", en: "Show models trained properly on all the data" },
  typeSomething: { ko: "문장을 쓰면 바로 읽습니다.", en: "Type a sentence, and it is read at once." },
  needsWindows: {
    ko: "센서 모델입니다. ‘모델 쓰기’에서 데이터를 넣고 실행으로 남기면 그 윈도우들을 들여다볼 수 있습니다.",
    en: "This is a sensor model. Give it data under “Use a model”, and keep that as a run, to look inside its windows.",
  },
  nothingRead: { ko: "아직 읽지 않음", en: "nothing read yet" },
  laneScore: { ko: "시험 정확도 {accuracy}", en: "test accuracy {accuracy}" },
  shadeRange: { ko: "{name}: 옅음 {low} → 진함 {high}", en: "{name}: pale {low} → deep {high}" },
  shadeNow: { ko: "이 단계 {value}", en: "here {value}" },
  standIn: { ko: "{gate} ({other}의 일을 하는 값)", en: "{gate} (it does the job of {other})" },
  noSuchGate: { ko: "이 셀에는 이 게이트가 없습니다.", en: "This cell has no such gate." },
  swingOfTwo: {
    ko: "선이 가운데보다 위면 ‘{up}’, 아래면 ‘{down}’ 쪽입니다. 거기까지만 읽고 낸 답입니다.",
    en: "Above the middle the answer leans to “{up}”, below it to “{down}”. Each is the answer after reading that far.",
  },
  swingOfMany: {
    ko: "기둥은 거기까지만 읽었을 때 각 부류의 확률입니다.",
    en: "Each column shows the chance of each class after reading that far.",
  },
  blindAnswer: { ko: "순서를 보지 않는 방법의 답", en: "The answer of the method blind to order" },
  unseenNote: {
    ko: "점선 칸은 모델이 모르는 글자입니다({characters}). 모두 똑같은 ‘모르는 글자’로 읽습니다.",
    en: "Dashed boxes hold characters that the model does not know ({characters}). It reads them all as the same unknown one.",
  },
  cutNote: {
    ko: "문장이 길어서 {count}자는 읽지 않았습니다.",
    en: "The sentence is long, so {count} characters went unread.",
  },
  gradientHelp: {
    ko: "진한 칸일수록 그 입력을 조금 바꾸었을 때 마지막 답이 크게 움직입니다.",
    en: "The deeper a box, the more a small change to that input would move the final answer.",
  },
  unitHelp: {
    ko: "답과 가장 비슷하게 움직이는 유닛 하나의 h입니다. 아무도 시키지 않았는데 학습이 만든 것입니다.",
    en: "The h of the one unit that moves most like the answer. Nobody assigned it that job: training did.",
  },
  fHelp: {
    ko: "진한 칸에서는 기억을 많이 남기고, 옅은 칸에서는 더 지웁니다.",
    en: "Deep boxes keep more of the memory, and pale ones erase more.",
  },
  iHelp: {
    ko: "진한 칸일수록 새 후보를 많이 받아들입니다.",
    en: "The deeper a box, the more of the new candidate is let in.",
  },
  oHelp: {
    ko: "진한 칸일수록 기억을 h로 많이 내보냅니다.",
    en: "The deeper a box, the more of the memory is let out into h.",
  },
  zHelp: {
    ko: "진한 칸일수록 기억을 새 후보로 많이 바꿉니다.",
    en: "The deeper a box, the more of the memory is replaced by the candidate.",
  },
  rHelp: {
    ko: "진한 칸일수록 후보를 만들 때 과거를 많이 씁니다.",
    en: "The deeper a box, the more of the past goes into the candidate.",
  },
  unitFound: {
    ko: "{cell}의 유닛 {units}개 가운데 {number}번이 답을 가장 잘 좇습니다(검증 샘플에서 상관 계수 {correlation}). 이 유닛의 값이 클수록 답은 ‘{label}’ 쪽입니다.",
    en: "Of the {cell}'s {units} units, number {number} tracks the answer best (correlation {correlation} on validation samples). The higher its value, the more the answer leans to “{label}”.",
  },
  unitChart: { ko: "유닛 하나와 모델의 답", en: "One unit, and the model's answer" },
  unitLine: { ko: "{number}번 유닛의 h", en: "h of unit {number}" },
  chanceLine: { ko: "‘{label}’일 확률", en: "Chance of “{label}”" },
  unitAxis: { ko: "h, 확률", en: "h, chance" },
  inStepper: { ko: "이 단계를 {cell} 회로도에서 열기", en: "Open this step in the {cell} stepper" },
  openedCell: { ko: "자세히 볼 셀", en: "Cell to look into" },
});
