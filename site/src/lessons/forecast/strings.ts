import { SHARED_TABS } from "../../lab/strings";
import { wordCode } from "../../platform/python/wording";
import { catalogue } from "../../platform/state/words";

/** A name that the command line and the CSV file use too. */
export const label = (name: string): string => wordCode(`forecast.label_${name}`);

export const t = catalogue({
  title: { ko: "예측 실험실", en: "The forecast lab" },
  question: { ko: "‘내일은 오늘과 같다’를 이길 수 있을까요?", en: "Can you beat “tomorrow equals today”?" },
  labTitle: {
    ko: "내 신경망은 기준 예측보다 잘 맞힐까요?",
    en: "Does your network forecast better than the baselines?",
  },
  sample: { ko: "예제 데이터", en: "Sample data" },
  kept: { ko: "쓰던 데이터", en: "The data last used" },
  cell: { ko: "셀", en: "Cell" },
  window: { ko: "윈도우 크기", en: "Window" },
  windowOrAuto: { ko: "윈도우 크기 (0은 자동)", en: "Window (0 is automatic)" },
  horizon: { ko: "예측 거리", en: "Horizon" },
  units: { ko: "유닛 수", en: "Units" },
  layers: { ko: "층 수", en: "Layers" },
  bidirectional: { ko: "양방향", en: "Bidirectional" },
  rate: { ko: "학습률", en: "Learning rate" },
  stepsOrAuto: { ko: "최대 학습 단계 (0은 자동)", en: "Most training steps (0 is automatic)" },
  seed: { ko: "시드", en: "Seed" },
  auto: { ko: "자동", en: "Auto" },
  view: { ko: "그래프 범위", en: "Chart range" },
  viewAll: { ko: "전체", en: "Everything" },
  viewTest: { ko: "시험 구간", en: "Test period" },
  none: { ko: "없음", en: "None" },
  split: {
    ko: "샘플을 시간순으로 나누었습니다. 학습 {train}개로 배우고, 검증 {validation}개로 멈출 때를 정하고, 시험 {test}개로 채점합니다.",
    en: "The samples are split by time: {train} to train on, {validation} to decide when to stop, and {test} to test.",
  },
  noHistory: {
    ko: "파일에서 불러온 모델이라 학습 기록이 없습니다.",
    en: "This model came from a file, so it has no training record.",
  },
  step: { ko: "학습 단계", en: "Training step" },
  keptStep: { ko: "채택", en: "Kept" },
  actual: { ko: "실제 값", en: "Actual" },
  later: { ko: "앞날", en: "Ahead" },
  position: { ko: "순서", en: "Position" },
  scoresCaption: {
    ko: "시험 샘플 {count}개의 점수 (원래 단위)",
    en: "Scores on {count} test samples, in original units",
  },
  method: { ko: "예측 방법", en: "Method" },
  seasonAgo: { ko: "한 주기({season}칸) 전 값", en: "One season ({season} steps) ago" },
  oneWay: { ko: "{cell} {size}", en: "{cell} {size}" },
  bothWays: { ko: "양방향 {cell} {size}", en: "bidirectional {cell} {size}" },
  inputs: { ko: "추가 입력", en: "Further inputs" },
  validationMae: { ko: "검증 MAE", en: "Validation MAE" },
  testMae: { ko: "시험 MAE", en: "Test MAE" },
  gatesTitle: { ko: "학습한 게이트는 윈도우를 어떻게 읽을까요?", en: "How do the trained gates read a window?" },
  testWindow: { ko: "시험 윈도우 (모두 {count}개)", en: "Test window (of {count})" },
  layer: { ko: "층", en: "Layer" },
  forwardLayer: { ko: "{number}층, 앞에서부터", en: "Layer {number}, forward" },
  reverseLayer: { ko: "{number}층, 끝에서부터", en: "Layer {number}, from the end" },
  windowResult: {
    ko: "실행 {number}의 신경망은 이 윈도우를 읽고 {time}의 값을 예측했습니다. 예측 {predicted}, 실제 {actual}.",
    en: "From this window, run {number} forecast {predicted} for {time}. The actual value was {actual}.",
  },
  csv: { ko: "예측값 (CSV)", en: "Predictions (CSV)" },
  reportTitle: { ko: "시계열 예측 탐구 보고서", en: "Time series forecast report" },
  period: { ko: "{first} – {last} (샘플 {count}개)", en: "{first} – {last} ({count} samples)" },
  networkFact: { ko: "{network} (매개변수 {count}개)", en: "{network} ({count} parameters)" },
  training: { ko: "학습 방법", en: "Training method" },
  ownData: { ko: "내 데이터로 탐구하기", en: "Investigate your own data" },
  ownDataPitch: {
    ko: "파일을 열고, 예측하고, 비교해서 탐구 보고서까지 만듭니다. 파일은 이 컴퓨터 밖으로 나가지 않습니다.",
    en: "Open a file, forecast, compare, and leave with a report. The file never leaves this computer.",
  },
  openWorkbench: { ko: "실험실 열기", en: "Open the workbench" },
  recipe: { ko: "따라 해 볼 탐구", en: "A recipe to follow" },
  noRecipe: { ko: "내 질문으로 시작하기", en: "Start from my own question" },
  tab: { ko: "보여 줄 화면", en: "View to show" },
  data: { ko: "데이터", en: "Data" },
  transform: { ko: "신경망이 배우는 것", en: "What the network learns" },
  withTrend: { ko: "추세·계절을 빼고 남은 것", en: "What trend and season leave over" },
  alone: { ko: "신경망만: 변환은 자동", en: "Network alone: automatic transform" },
  plain: { ko: "신경망만: 값 그대로", en: "Network alone: plain values" },
  change: { ko: "신경망만: 변화량", en: "Network alone: changes" },
  logChange: { ko: "신경망만: 로그의 변화량", en: "Network alone: changes of the log" },
  useTrend: { ko: "추세와 계절을 먼저 빼기", en: "Take out trend and season first" },
  useTrendOn: { ko: "신경망은 남은 오차만 배웁니다.", en: "The network learns only what is left." },
  useTrendOff: { ko: "신경망이 혼자서 모두 배웁니다.", en: "The network learns it all by itself." },
  hybrid: { ko: "추세·계절 + {network}", en: "Trend, season + {network}" },
  steps: { ko: "학습 단계", en: "Most steps" },
  more: { ko: "고급 설정", en: "More settings" },
  moreChanged: { ko: "고급 설정 (바뀐 값 있음)", en: "More settings (some changed)" },
  pieces: { ko: "개", en: "" },
  layerUnit: { ko: "층", en: "" },
  times: { ko: "번", en: "" },
  stepCount: { ko: "{count}{unit}", en: "{count} {unit}" },
  trainFirst: { ko: "‘학습 시작’을 누르면 여기에 결과가 나옵니다.", en: "Press Train, and the result appears here." },
  working: { ko: "계산하는 중입니다.", en: "Computing." },
  unscored: { ko: "‘{run}’의 점수를 아직 계산하지 않았습니다.", en: "“{run}” has not been scored here yet." },
  score: { ko: "점수 계산하기", en: "Score it" },
  runFacts: {
    ko: "윈도우 {window}, 예측 거리 {horizon}, 시드 {seed}.",
    en: "Window {window}, horizon {horizon}, seed {seed}.",
  },
  runInputs: { ko: "추가 입력: {inputs}", en: "Further inputs: {inputs}" },
  grouped: { ko: "{every} 단위 {take}", en: "{take} by {every}" },
  againstLast: { ko: "‘마지막 값 그대로’와 견주면", en: "Against the last value" },
  againstBest: { ko: "가장 나은 단순한 방법({method})과 견주면", en: "Against the best simple method ({method})" },
  ratio: { ko: "오차 {ratio}배", en: "{ratio}× the error" },
  viewClose: { ko: "끝부분", en: "The end" },
  baseline: { ko: "함께 그릴 기준", en: "Also draw" },
  testChart: { ko: "{series}: 실제 값과 예측", en: "{series}: actual and forecast" },
  lossCurve: { ko: "손실 곡선", en: "Loss curve" },
  loss: { ko: "손실 (표준화한 값)", en: "Loss (scaled)" },
  error: { ko: "오차", en: "Error" },
  errorOf: { ko: "오차: {quantity}", en: "Error: {quantity}" },
  errorChart: {
    ko: "전체 기간의 오차 (실제 값 − {network}의 예측)",
    en: "Errors over the whole series (actual − {network})",
  },
  worst: { ko: "가장 크게 빗나간 때", en: "The worst misses" },
  worstTable: { ko: "가장 크게 빗나간 때: {quantity}", en: "The worst misses: {quantity}" },
  predicted: { ko: "예측", en: "Forecast" },
  worstAbout: {
    ko: "크게 빗나간 때는 평소의 흐름과 달랐던 때입니다. 그때 무슨 일이 있었는지, 잘못 적힌 값은 아닌지 찾아보세요. 이것이 가장 간단한 이상 탐지입니다.",
    en: "A large miss is a time that broke the usual pattern. Find out what happened then, or whether the value is a slip. This is the simplest anomaly detector.",
  },
  worstEcho: {
    ko: "튀는 값은 다음 예측의 입력이 되므로, 바로 다음 시점도 함께 빗나가곤 합니다.",
    en: "A spike is the next forecast's input, so the time after it often misses too.",
  },
  worstInTraining: {
    ko: "학습 구간은 모델이 이미 본 데이터여서 오차가 작게 나올 수 있습니다.",
    en: "The model has seen the training period, so its errors there may flatter it.",
  },
  until: { ko: "언제까지", en: "Until when" },
  untilExample: { ko: "언제까지? (예: 2050, 2050-08)", en: "Until when? (2050, 2050-08)" },
  aheadOrAuto: { ko: "내다볼 칸 수 (0은 자동)", en: "Steps ahead (0 is automatic)" },
  orSteps: { ko: "또는 몇 {unit}", en: "Or {unit}" },
  howManySteps: { ko: "몇 {unit} 앞까지?", en: "How many {unit} ahead?" },
  spanFirst: { ko: "기간의 시작", en: "Span from" },
  spanLast: { ko: "기간의 끝", en: "Span to" },
  take: { ko: "구할 값", en: "Figure" },
  mean: { ko: "평균", en: "Mean" },
  sum: { ko: "합계", en: "Sum" },
  lookAhead: { ko: "내다보기", en: "Look ahead" },
  trainAndLook: { ko: "학습하고 내다보기", en: "Train and look ahead" },
  dataEnds: { ko: "데이터의 끝은 {time}입니다.", en: "The data ends at {time}." },
  thatFar: { ko: "{steps} 앞을 묻고 있습니다.", en: "You are asking {steps} ahead." },
  spanHint: {
    ko: "어느 여름의 평균처럼 한 기간의 값이 궁금하면 기간(예: 2050-06, 2050-08)도 적으세요.",
    en: "For one figure over a span, such as a summer's mean, give the span too (2050-06, 2050-08).",
  },
  band: { ko: "80% 범위 {low} ~ {high}", en: "80% band: {low} to {high}" },
  oneBanded: {
    ko: "{time}의 예측은 {value}, 그 80% 범위는 {low}~{high}입니다.",
    en: "The forecast for {time} is {value}, with an 80% band of {low} to {high}.",
  },
  oneUnbanded: {
    ko: "{time}의 예측은 {value}입니다. 이만큼 먼 예측은 이 데이터로 확인할 수 없어 범위가 없습니다.",
    en: "The forecast for {time} is {value}. This data cannot check a forecast that far, so it has no band.",
  },
  noBand: { ko: "범위를 잴 근거 없음", en: "No measured band" },
  withBand: { ko: "{network} (띠: 80% 범위)", en: "{network}, with its 80% band" },
  unmeasured: { ko: "오차를 재지 못한 구간", en: "No measured error" },
  futureChart: { ko: "{series}: {time}까지의 예측", en: "{series}: forecast to {time}" },
  futureTable: { ko: "앞날의 예측값", en: "The forecast ahead, in numbers" },
  futureTableThinned: { ko: "앞날의 예측값 ({stride}칸마다 하나)", en: "The forecast ahead (one row in {stride})" },
  cellsTried: { ko: "비교할 셀", en: "Cells to compare" },
  windowsTried: { ko: "비교할 윈도우 크기", en: "Windows to compare" },
  sizesTried: { ko: "비교할 유닛 수", en: "Sizes to compare" },
  inputsTried: { ko: "도움이 되는지 알아볼 입력", en: "Inputs to put to the test" },
  windowIn: { ko: "윈도우 크기 ({unit})", en: "Window ({unit})" },
  seeds: { ko: "시드 수", en: "Seeds" },
  compareInputs: {
    ko: "어떤 입력이 도움이 되는지 알아보려면 먼저 ‘데이터’에서 추가 입력을 고르세요.",
    en: "To find which input helps, first choose further inputs under “Data”.",
  },
  experimentAccount: {
    ko: "학습 {total}번 중 {done}번을 마쳤고, 모두 같은 시험 샘플 {samples}개로 채점했습니다. 같게 둔 설정: {fixed}.",
    en: "{done} of {total} runs are done, all scored on the same {samples} test samples. Held the same: {fixed}.",
  },
  someUncorrected: {
    ko: "{count}번은 학습이 도움이 되지 않아 ‘추세와 계절’과 점수가 같습니다.",
    en: "In {count} of them training did not help, so they score as trend and season does.",
  },
  tryAlone: {
    ko: "신경망만 따로 견주려면 ‘추세와 계절을 먼저 빼기’를 꺼 보세요.",
    en: "To compare the networks alone, untick “Take out trend and season first”.",
  },
  someUnlearned: { ko: "{count}번은 학습이 도움이 되지 않았습니다.", en: "In {count} of them training did not help." },
  unlearned: { ko: "배운 것 없음", en: "learned nothing" },
  keras: { ko: "Colab 노트북 (Keras)", en: "Colab notebook (Keras)" },
  kerasNext: {
    ko: "Google Colab의 ‘파일 → 노트북 업로드’에서 내려받은 파일을 열면 같은 예측을 확인하고 이어서 학습할 수 있습니다. 노트북에는 데이터도 들어 있으니 올려도 되는 자료인지 먼저 확인하세요.",
    en: "Open the saved file in Google Colab with File → Upload notebook, to repeat these forecasts and train on. The notebook holds your data too, so make sure that you may upload it.",
  },
  trainForGates: {
    ko: "아직 들여다볼 신경망이 없습니다. 먼저 ‘{data}’ 데이터로 학습하세요.",
    en: "There is no network to look into yet. First train one on “{data}”.",
  },
  windowInputs: {
    ko: "칸의 숫자는 원래 값이고, 첫 층의 x는 이를 바꾸어({transform}) 표준화한 값입니다.",
    en: "The tiles show original values. The first layer's x is those values transformed ({transform}) and standardised.",
  },
  reportTitleOf: { ko: "{quantity} 예측 탐구 보고서", en: "Forecast report: {quantity}" },
  sectionResult: { ko: "시험 구간의 결과", en: "Results on the test period" },
  sectionFuture: { ko: "앞날의 예측", en: "The forecast ahead" },
  recipeFact: { ko: "만든 방법", en: "Generated with" },
  valueCount: { ko: "값의 개수", en: "Values" },
  gaps: { ko: "빈 값", en: "Gaps" },
  gapsFact: { ko: "빈칸 {missing}개, 빠진 시점 {absent}개", en: "{missing} blank cells, {absent} absent times" },
  done: { ko: "데이터에 한 일", en: "What was done to it" },
  nothingDone: { ko: "그대로 썼습니다.", en: "Used as it came." },
  model: { ko: "모델", en: "Model" },
  trainingFact: {
    ko: "Adam, 학습률 {rate}, 시드 {seed}, 최대 {steps}단계. 검증 손실이 가장 작은 {kept}단계의 가중치를 채택.",
    en: "Adam at rate {rate}, seed {seed}, at most {steps} steps. Step {kept} had the least validation loss, and was kept.",
  },
});

const { data, result, compare, ...later } = SHARED_TABS;
const own = catalogue({ future: { ko: "앞날", en: "Ahead" }, errors: { ko: "오차", en: "Errors" } });
export const TABS = { data, result, future: own.future, compare, errors: own.errors, ...later };

export const HINTS = catalogue({
  window: { ko: "한 번에 읽는 과거의 길이", en: "How much of the past it reads" },
  horizon: { ko: "얼마나 앞의 값으로 채점할지", en: "How far ahead it is tested" },
  units: { ko: "클수록 복잡한 규칙을 배우고, 외우기도 쉬움", en: "More can learn more, and memorise more" },
  seed: { ko: "첫 가중치를 뽑는 번호", en: "Picks the starting weights" },
  layers: { ko: "셀을 몇 겹 쌓을지", en: "How many cells are stacked" },
  rate: { ko: "가중치를 한 번에 고치는 정도", en: "How far each step moves the weights" },
  steps: { ko: "나아지지 않으면 그 전에 멈춤", en: "It stops sooner once it no longer gains" },
});

export const STEP_UNITS = catalogue({
  hour: { ko: "시간", en: "hours" },
  day: { ko: "일", en: "days" },
  business_day: { ko: "영업일", en: "working days" },
  week: { ko: "주", en: "weeks" },
  month: { ko: "개월", en: "months" },
  quarter: { ko: "분기", en: "quarters" },
  year: { ko: "년", en: "years" },
  other: { ko: "칸", en: "steps" },
});

export const ANSWERS = catalogue({
  better: { ko: "더 낫습니다", en: "Better" },
  worse: { ko: "더 못합니다", en: "Worse" },
  too_close: { ko: "차이가 작아 가릴 수 없습니다", en: "Too close to tell" },
  too_few: { ko: "샘플이 적어 가릴 수 없습니다", en: "Too few samples to tell" },
});

export const RECIPES = catalogue({
  warming: { ko: "서울은 2050년에 몇 도일까?", en: "How warm will Seoul be in 2050?" },
  price: { ko: "물가 예측에는 RNN, LSTM, GRU 중 무엇이 좋을까?", en: "RNN, LSTM or GRU: which forecasts prices best?" },
  dust: { ko: "날씨를 알면 미세먼지를 더 잘 맞힐까?", en: "Does the weather help to forecast fine dust?" },
});

export const RECIPE_DATA = catalogue({
  warming: {
    ko: "기상청의 기온 자료로 먼 앞날을 내다보고, 어디까지 믿을 수 있는지 따져 봅니다.",
    en: "Look far ahead from the weather service's records, and see how far the evidence reaches.",
  },
  price: {
    ko: "KOSIS의 소비자물가지수로 세 셀을 겨루고, 그 차이가 우연인지 가립니다.",
    en: "Race the three cells on the consumer price index, and tell a real gap from luck.",
  },
  dust: {
    ko: "에어코리아와 기상청의 파일을 이어 붙이고, 어느 입력이 도움이 되는지 찾습니다.",
    en: "Join an air quality file to a weather file, and find which input helps.",
  },
});

/** Each asks for what the rubric's highest level names. */
export const PROMPTS = catalogue({
  question: { ko: "무엇을, 얼마나 앞서, 왜 예측하려고 하나요?", en: "what do you forecast, how far ahead, and why?" },
  prediction: {
    ko: "결과가 어떻게 나올까요? 데이터의 어떤 특징 때문인가요?",
    en: "what will you find, and which feature of the data makes you think so?",
  },
  origin: { ko: "어느 기관의 어떤 자료를 언제 받았나요?", en: "whose data is it, and when did you get it?" },
  features: {
    ko: "기간과 단위는 무엇인가요? 빈 값, 주기, 추세가 보이나요?",
    en: "what are its span and unit? Are there gaps, a cycle, a trend?",
  },
  method: {
    ko: "무엇을 하나씩 바꾸어 비교했고, 어느 점수를 보고 골랐나요?",
    en: "what did you change, one thing at a time, and by which score did you choose?",
  },
  interpretation: {
    ko: "어느 점수로 기준 예측과 견주었나요? 차이가 난 까닭은 무엇일까요?",
    en: "by which score did you compare with the baselines, and what explains the difference?",
  },
  limits: {
    ko: "데이터의 양, 시드에 따른 차이, 빠진 요인 가운데 둘 이상을 짚고 다음 탐구를 제안하세요.",
    en: "name two or more of data size, variation between seeds and missing factors, and propose a next step.",
  },
});
