import { SHARED_TABS } from "../../lab/strings";
import { catalogue, phrase } from "../../platform/state/words";

const { data, result, ...later } = SHARED_TABS;
export const TABS = { data, result, inside: phrase({ ko: "들여다보기", en: "Look inside" }), ...later };

export const PADS = catalogue({
  circles: { ko: "두 원", en: "Two circles" },
  strokes: { ko: "내 그림", en: "My drawings" },
  motion: { ko: "내 움직임", en: "My motions" },
});

export const NO_MOTION = catalogue({
  insecure: {
    ko: "브라우저는 https 주소에서만 움직임 센서를 열어 줍니다. https 주소로 다시 들어오세요.",
    en: "A browser gives motion only to an https address. Open the site over https.",
  },
  denied: {
    ko: "움직임 센서 사용이 거부되었습니다. 브라우저를 닫았다가 다시 열고 허용해 주세요.",
    en: "Use of the motion sensor was refused. Close the browser, open it again and allow it.",
  },
  framed: {
    ko: "다른 페이지 안에서는 움직임 센서가 막혀 있을 수 있습니다. 휴대폰에서 이 사이트를 직접 열어 보세요.",
    en: "Inside another page the motion sensor may be blocked. Open this site itself on a phone.",
  },
  silent: {
    ko: "이 기기에서는 움직임 값이 오지 않습니다. 노트북에는 대개 센서가 없습니다. 휴대폰에서 열거나, 저장한 파일을 더해 주세요.",
    en: "This device sends no motion: most laptops have no sensor. Use a phone, or add saved files.",
  },
});

export const METHODS = catalogue({
  ngrams: { ko: "글자 묶음 세기", en: "Counting runs of letters" },
  unordered: { ko: "순서를 보지 않는 방법", en: "Blind to order" },
  commonest: { ko: "가장 흔한 레이블", en: "Commonest class" },
});

export const SPLITS = catalogue({
  sentence: {
    ko: "거의 같은 문장은 한쪽에만 들어가게 나누었습니다.",
    en: "Split so that near copies of a sentence stay on one side.",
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
  unseen: { ko: "처음 보는 글자", en: "Unseen words" },
});

export const PROMPTS = catalogue({
  question: { ko: "무엇을 어떤 종류로, 왜 나누려고 하나요?", en: "what do you sort into which classes, and why?" },
  prediction: {
    ko: "순서를 보지 않는 방법을 이길까요? 데이터의 어떤 특징 때문인가요?",
    en: "will it beat the method blind to order, and which feature of the data makes you think so?",
  },
  origin: { ko: "누가 언제 모았고, 레이블은 누가 붙였나요?", en: "who gathered it and when, and who labelled it?" },
  features: {
    ko: "종류마다 샘플이 몇 개인가요? 치우침이나 애매한 레이블이 보이나요?",
    en: "how many samples has each class? Is it lopsided, and are some labels doubtful?",
  },
  method: {
    ko: "무엇을 하나씩 바꾸어 비교했고, 어떤 점수로 골랐나요?",
    en: "what did you change, one thing at a time, and by which score did you choose?",
  },
  interpretation: {
    ko: "단순한 방법들과 비교하면 어떤가요? 틀린 예에는 어떤 공통점이 있나요?",
    en: "how does it stand against the simple methods, and what do its mistakes share?",
  },
  limits: {
    ko: "데이터의 양과 레이블에는 어떤 한계가 있나요? 다음에는 무엇을 해 볼까요?",
    en: "what limits lie in the data's size, the seed and the labels? What would you try next?",
  },
});

export const t = catalogue({
  title: { ko: "분류하기", en: "Classifying" },
  question: { ko: "순서를 읽으면 무엇을 더 알 수 있을까요?", en: "What does reading in order add?" },
  padTitle: { ko: "같은 그림인데 구별할 수 있을까요?", en: "One picture: can it tell them apart?" },
  ownPadTitle: { ko: "몇 번 보여 주면 배울까요?", en: "How few examples does it need?" },
  pad: { ko: "가르칠 것", en: "What to teach" },
  gateOnPath: { ko: "선을 따라 칠할 게이트", en: "Gate along the path" },
  clockwise: { ko: "시계 방향", en: "Clockwise" },
  anticlockwise: { ko: "반시계 방향", en: "Anticlockwise" },
  shake: { ko: "흔들기", en: "Shake" },
  twist: { ko: "돌리기", en: "Twist" },
  classNumber: { ko: "종류 {number}", en: "Class {number}" },
  className: { ko: "{number}번 종류의 이름", en: "Name of class {number}" },
  addClass: { ko: "종류 더하기", en: "Add a class" },
  removeClass: { ko: "‘{name}’ 종류 지우기", en: "Remove the class “{name}”" },
  removeExample: { ko: "‘{name}’의 {number}번 샘플 지우기", en: "Remove example {number} of “{name}”" },
  undoRemoval: { ko: "지운 것 되살리기", en: "Undo the removal" },
  teachHere: { ko: "가르치기", en: "Teach" },
  drawNow: { ko: "여기에 한 획으로 그려 보세요", en: "Draw here, in one stroke" },
  drawClass: { ko: "‘{name}’ 그리기: {count}개 (5개쯤)", en: "Draw “{name}”: {count} of about 5" },
  recordNow: { ko: "버튼을 누르고 움직여 보세요", en: "Press the button, and move" },
  recordClass: { ko: "‘{name}’ 기록하기: {count}개 (5개쯤)", en: "Record “{name}”: {count} of about 5" },
  record: { ko: "{seconds}초 기록", en: "Record {seconds} seconds" },
  recording: { ko: "움직이세요…", en: "Move…" },
  padFull: { ko: "이 종류는 가득 찼습니다", en: "This class is full" },
  trainAndTry: { ko: "학습하고 시험하기", en: "Train and try" },
  needsExamples: {
    ko: "이름이 다른 두 종류에 샘플이 {count}개 이상씩 필요합니다.",
    en: "It takes two classes with different names, and {count} examples of each.",
  },
  learning: { ko: "배우는 중…", en: "Learning…" },
  pathHelp: {
    ko: "선의 색은 거기까지 읽은 답이고, 점이 클수록 게이트가 많이 열렸습니다.",
    en: "The line's colour is the answer so far. The larger a dot, the more open the gate.",
  },
  saveGestures: { ko: "파일로 저장", en: "Save as a file" },
  poolGestures: { ko: "친구 파일 더하기", en: "Add others' files" },
  toLab: { ko: "실험실에서 채점하기", en: "Score them in the lab" },

  more: { ko: "설정", en: "More settings" },
  textColumn: { ko: "글", en: "Text" },
  groupColumn: { ko: "함께 둘 묶음", en: "Group" },
  channels: { ko: "센서 값", en: "Readings" },
  shape: { ko: "표의 모양", en: "The table's shape" },
  changeReading: { ko: "열과 레이블 고치기", en: "Change columns and labels" },
  aboutSample: { ko: "이 예제 살펴보기", en: "About this sample" },
  labelsHelp: {
    ko: "새 이름을 같게 적으면 레이블이 합쳐집니다. 체크를 풀면 그 레이블을 뺍니다.",
    en: "Give two labels one name to merge them. Untick one to leave it out.",
  },
  newName: { ko: "‘{name}’의 새 이름", en: "New name for “{name}”" },
  tooRare: { ko: "너무 드물어 뺌", en: "too rare to use" },
  recordingCount: { ko: "기록 {count}개, 종류 {classes}개", en: "{count} recordings in {classes} classes" },
  mixed: { ko: "{cell} + 단순한 방법", en: "{cell} + simple methods" },
  alone: { ko: "{cell}만", en: "{cell} alone" },
  mixHelp: { ko: "답에는 단순한 방법도 섞여 있습니다.", en: "The answer mixes in the simple methods too." },
  answers: { ko: "모델의 답 (앞의 {count}개)", en: "The model's answers (the first {count})" },
  line: { ko: "줄", en: "Line" },
  trainedOn: { ko: "학습에 씀", en: "trained on" },
  saveAnswers: { ko: "모든 답을 CSV로 저장", en: "Save all answers as CSV" },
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
  seed: { ko: "시드 (무작위 번호)", en: "Seed" },
  seeds: { ko: "셀마다 시드 수", en: "Seeds for each cell" },
  shuffle: { ko: "레이블 뒤섞기", en: "Shuffle the labels" },
  shuffleHint: {
    ko: "정답을 아무렇게나 바꿔 붙여, 배울 것이 없을 때의 점수를 봅니다.",
    en: "Deals the labels out at random, to show the score when there is nothing to learn.",
  },

  typeLabel: {
    ko: "한 줄에 문장 하나를 쓰고, 쉼표 뒤에 레이블을 적으세요. 설문 시트의 칸을 복사해 붙여 넣어도 됩니다.",
    en: "Write one sentence a line, then a comma and its label. Or paste cells from a form's sheet.",
  },
  typeExample: {
    ko: "급식이 정말 맛있었다, 긍정\n기대했지만 지루했다, 부정",
    en: "Lunch was great, positive\nI had hopes but it was dull, negative",
  },
  noColumn: { ko: "(없음)", en: "(none)" },
  sentenceCount: { ko: "문장 {count}개, 종류 {classes}개", en: "{count} sentences in {classes} classes" },
  rowCount: {
    ko: "측정값 {count}행, 기록 {recordings}개, 종류 {classes}개",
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
  scoresOfFile: { ko: "파일에서 채점한 샘플 {count}개의 정확도", en: "Accuracy on the file's {count} scored samples" },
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

  reportTitle: { ko: "분류 탐구 보고서", en: "Classification report" },
  sectionScores: { ko: "시험 결과", en: "Test results" },
  size: { ko: "크기", en: "Size" },
  classes: { ko: "종류", en: "Classes" },
  model: { ko: "모델", en: "Model" },
  parameters: { ko: "매개변수 수", en: "Parameters" },
  split: { ko: "나눈 방법", en: "Split" },

  text: { ko: "아무 문장이나 써 보세요", en: "Type any sentence" },
  ownSentence: { ko: "내가 쓴 문장", en: "My sentence" },
  example: { ko: "예문", en: "Example" },
  testWindow: { ko: "시험 윈도우", en: "Test window" },
  windowNumber: { ko: "{number}. 실제는 {label}", en: "{number}. truly {label}" },
  reading: { ko: "측정값", en: "Reading" },
  position: { ko: "읽은 순서", en: "Step" },
  colour: { ko: "칠할 값", en: "Colour by" },
  gradient: { ko: "기울기", en: "Gradient" },
  bestUnit: { ko: "답을 따라가는 유닛", en: "Tracking unit" },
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
    ko: "기둥은 거기까지만 읽었을 때 각 종류의 확률입니다.",
    en: "Each column shows the probability of each class after reading that far.",
  },
  unseenNote: {
    ko: "점선 칸은 모델이 모르는 글자나 단어입니다({characters}). 모두 똑같은 ‘모르는 것’으로 읽습니다.",
    en: "Dashed boxes hold words or characters that the model does not know ({characters}). It reads them all as the same unknown one.",
  },
  cutNote: {
    ko: "문장이 길어서 {count}자는 읽지 않았습니다.",
    en: "The sentence is long, so {count} characters went unread.",
  },
  gradientHelp: {
    ko: "진한 칸일수록 그 입력을 조금 바꾸었을 때 신경망의 답이 크게 움직입니다.",
    en: "The deeper a box, the more a small change to that input would move the network's answer.",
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
    ko: "{cell}의 유닛 {units}개 가운데 {number}번이 답을 가장 잘 따라갑니다(검증 샘플에서 상관 계수 {correlation}). 이 유닛의 값이 클수록 답은 ‘{label}’ 쪽입니다.",
    en: "Of the {cell}'s {units} units, number {number} tracks the answer best (correlation {correlation} on validation samples). The higher its value, the more the answer leans to “{label}”.",
  },
  unitChart: { ko: "유닛 하나와 신경망의 답", en: "One unit, and the network's answer" },
  unitLine: { ko: "{number}번 유닛의 h", en: "h of unit {number}" },
  chanceLine: { ko: "‘{label}’일 확률", en: "Probability of “{label}”" },
  unitAxis: { ko: "h, 확률", en: "h, probability" },
  inStepper: { ko: "이 단계를 {cell} 회로도에서 열기", en: "Open this step in the {cell} stepper" },
  openedCell: { ko: "자세히 볼 셀", en: "Cell to look into" },
});
