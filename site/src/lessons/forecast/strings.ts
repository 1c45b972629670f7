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
  method: { ko: "예측 방법", en: "Method" },
  seasonAgo: { ko: "한 주기({season}칸) 전 값", en: "One season ({season} steps) ago" },
  bothWays: { ko: "양방향 {network}", en: "bidirectional {network}" },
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
  viewClose: { ko: "끝부분", en: "The end" },
  baseline: { ko: "함께 그릴 기준", en: "Also draw" },
  testChart: { ko: "{series}: 실제 값과 예측", en: "{series}: actual and forecast" },
  lossCurve: { ko: "손실 곡선", en: "Loss curve" },
  loss: { ko: "손실 (표준화한 값)", en: "Loss (scaled)" },
  error: { ko: "오차", en: "Error" },
  errorOf: { ko: "오차: {quantity}", en: "Error: {quantity}" },
  worst: { ko: "가장 크게 빗나간 때", en: "The worst misses" },
  worstTable: { ko: "가장 크게 빗나간 때: {quantity}", en: "The worst misses: {quantity}" },
  predicted: { ko: "예측", en: "Forecast" },
  until: { ko: "언제까지", en: "Until when" },
  untilExample: { ko: "언제까지? (예: 2050, 2050-08)", en: "Until when? (2050, 2050-08)" },
  aheadOrAuto: { ko: "내다볼 칸 수 (0은 자동)", en: "Steps ahead (0 is automatic)" },
  orSteps: { ko: "또는 거리 ({unit})", en: "Or {unit}" },
  howManySteps: { ko: "얼마나 앞까지? ({unit})", en: "How many {unit} ahead?" },
  take: { ko: "구할 값", en: "Figure" },
  mean: { ko: "평균", en: "Mean" },
  sum: { ko: "합계", en: "Sum" },
  withBand: { ko: "{network} (띠: 80% 범위)", en: "{network}, with its 80% band" },
  unmeasured: { ko: "오차를 재지 못한 구간", en: "No measured error" },
  futureChart: { ko: "{series}: {time}까지의 예측", en: "{series}: forecast to {time}" },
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
    ko: "신경망만 따로 비교하려면 ‘추세와 계절을 먼저 빼기’를 꺼 보세요.",
    en: "To compare the networks alone, untick “Take out trend and season first”.",
  },
  someUnlearned: { ko: "{count}번은 학습이 도움이 되지 않았습니다.", en: "In {count} of them training did not help." },
  unlearned: { ko: "배운 것 없음", en: "learned nothing" },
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
  sectionErrors: { ko: "오차 분석 (실행 {number})", en: "The errors of run {number}" },
  recipeFact: { ko: "만든 방법", en: "Generated with" },
  valueCount: { ko: "값의 개수", en: "Values" },
  gaps: { ko: "빈 값", en: "Gaps" },
  gapsFact: { ko: "빈칸 {missing}개, 빠진 시점 {absent}개", en: "{missing} blank cells, {absent} absent times" },
  done: { ko: "데이터에 한 일", en: "What was done to it" },
  nothingDone: { ko: "그대로 썼습니다.", en: "Used as it came." },
  model: { ko: "모델", en: "Model" },
  futureTable: { ko: "{series}: 예측값", en: "{series}: forecasts" },
  futureTableThinned: { ko: "{series}: 예측값 ({stride}칸마다 하나)", en: "{series}: forecasts (one row in {stride})" },
  errorChart: {
    ko: "{series}: 전체 기간의 오차 (실제 값 − 예측)",
    en: "Errors over the whole series (actual − forecast): {series}",
  },
  scoresCaption: {
    ko: "{distance} 뒤 예측의 점수 (시험 샘플 {count}개)",
    en: "Scores on {count} test samples, {distance} ahead",
  },
  spanFirst: { ko: "기간의 시작", en: "Span from" },
  spanLast: { ko: "기간의 끝", en: "Span to" },
  sectionFuture: { ko: "예측 결과", en: "The forecast" },
  lookAhead: { ko: "예측하기", en: "Forecast" },
  asSaved: {
    ko: "모델을 학습한 그대로 씁니다. ‘결과’에서는 추세와 계절을 데이터 전체에 다시 맞추므로 예측값이 다를 수 있습니다.",
    en: "The model is used just as it was trained. “Result” fits trend and season again to all the data, so its forecast may differ.",
  },
  trainAndLook: { ko: "학습하고 예측하기", en: "Train and forecast" },
  trainingFact: {
    ko: "Adam, 학습률 {rate}, 시드 {seed}, 최대 {steps}단계. 검증 손실을 보고 {kept}단계의 가중치를 채택.",
    en: "Adam at rate {rate}, seed {seed}, at most {steps} steps. The weights of step {kept} were kept, by validation loss.",
  },
  worstAbout: {
    ko: "크게 빗나간 때는 평소와 달랐던 때입니다. 무슨 일이 있었는지, 잘못 적힌 값은 아닌지 찾아보세요. 바로 다음 시점도 함께 빗나가곤 합니다.",
    en: "A large miss broke the usual pattern. Find out what happened then, or whether the value is a slip. The time after it often misses too.",
  },
  untilAfter: { ko: "언제까지? (데이터의 끝: {time})", en: "Until when? (after {time})" },
  startRecipe: { ko: "열자마자 실행", en: "Run at once" },
  toWorkbench: {
    ko: "내 데이터, 비교 실험, 보고서는 실험실에서 →",
    en: "Your own data, comparisons and reports: the workbench →",
  },
  onSample: { ko: "먼저 예제(‘{sample}’)로 해 봅니다.", en: "First, a try on a sample: {sample}." },
  distanceChart: { ko: "멀리 볼수록 얼마나 틀릴까요?", en: "The error by distance ahead" },
  distanceIn: { ko: "예측 거리 ({unit})", en: "Distance ahead ({unit})" },
  aboutTest: { ko: "시험 결과 자세히", en: "More on the test" },
  aboutFuture: { ko: "앞날의 예측값 자세히", en: "More on the forecast ahead" },
  sectionTheory: { ko: "이론적 배경", en: "Background" },
  theoryOf: { ko: "{cell}의 원리", en: "How it works: {cell}" },
  theoryPrompt: { ko: "초안입니다. 내 말로 고쳐 쓰세요.", en: "this is a draft, so put it in your own words." },
  lookAt: { ko: "살펴볼 것", en: "What to look at" },
  years: { ko: "해마다 겹쳐 보기", en: "Years overlaid" },
  relation: { ko: "다른 열과의 관계", en: "Against a column" },
  column: { ko: "열", en: "Column" },
  profileChart: { ko: "{series}: {by} 평균", en: "{series}: mean {by}" },
  yearsChart: { ko: "{series}: 해마다 겹쳐 본 월평균", en: "{series}: monthly means, year over year" },
  relationChart: {
    ko: "{column}에 따른 {series} (상관계수 {correlation})",
    en: "{series} against {column} (correlation {correlation})",
  },
  meanWithHalf: { ko: "평균 (띠: 가운데 50%의 값)", en: "Mean, with the middle half of the values" },
  someRows: { ko: "값 {count}개 중 {shown}개", en: "{shown} of {count} values" },
  binMeans: { ko: "구간별 평균", en: "Mean of each bin" },
  profileAbout: {
    ko: "되풀이되는 모양이 있나요? 띠가 넓은 곳은 값이 들쭉날쭉해 예측하기 어렵습니다.",
    en: "Is there a shape that repeats? Where the band is wide, the values vary and are hard to forecast.",
  },
  yearsAbout: {
    ko: "선의 모양이 같으면 계절이 있는 것입니다. 선이 한쪽으로 옮겨 가면 추세가 있는 것입니다.",
    en: "Lines of one shape show a season. Lines that shift one way show a trend.",
  },
  relationAbout: {
    ko: "상관계수는 1이나 −1에 가까울수록 두 값이 함께 움직인다는 뜻입니다. 함께 움직인다고 원인인 것은 아닙니다.",
    en: "The nearer the correlation is to 1 or −1, the more the two move together. That does not make one the cause.",
  },
  nothingToLook: {
    ko: "시간·요일·월로 나눌 수 없고 다른 열도 없는 데이터입니다. 전체 모양은 ‘데이터’에서 보세요.",
    en: "This data has no hours, weekdays or months, and no other column. Its whole shape is under “Data”.",
  },
  blanksAsZero: { ko: "‘{column}’의 빈칸은 0으로 읽었습니다.", en: "Blanks in “{column}” were read as 0." },
  errorsBy: { ko: "{series}: {by} 시험 오차", en: "{series}: test error {by}" },
  errorsByAbout: {
    ko: "언제 더 많이 틀리나요? 한 묶음의 시험 샘플은 적어도 {least}개입니다. 샘플이 적은 묶음의 차이는 우연일 수 있습니다.",
    en: "When does it err most? Each group has at least {least} test samples, and a gap on few may be luck.",
  },
  pickRows: { ko: "조건으로 고르기", en: "On chosen rows" },
  side: { ko: "조건", en: "Condition" },
  bound: { ko: "기준값", en: "Bound" },
  pickedTable: { ko: "{series}: 조건에 따른 시험 MAE", en: "{series}: test MAE by condition" },
  pickedRows: { ko: "{rule} ({count}개)", en: "{rule} ({count})" },
  otherRows: { ko: "나머지 ({count}개)", en: "The rest ({count})" },
  pickAbout: {
    ko: "예를 들어 강수량이 0보다 클 때를 고르면, 비 올 때의 오차를 따로 볼 수 있습니다.",
    en: "For instance, choose rain above 0 to see the error on rainy rows by itself.",
  },
  pin: { ko: "보고서에 넣기", en: "Put in the report" },
  pinned: { ko: "보고서에 넣은 것", en: "In the report" },
});

const { data, result, compare, ...later } = SHARED_TABS;
const own = catalogue({ look: { ko: "살펴보기", en: "Explore" }, errors: { ko: "오차", en: "Errors" } });
export const TABS = { data, look: own.look, result, errors: own.errors, compare, ...later };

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

export const RECIPES = catalogue({
  warming: { ko: "서울은 2050년에 몇 도일까?", en: "How warm will Seoul be in 2050?" },
  price: { ko: "물가 예측에는 RNN, LSTM, GRU 중 무엇이 좋을까?", en: "RNN, LSTM or GRU: which forecasts prices best?" },
  dust: { ko: "날씨를 알면 미세먼지를 더 잘 맞힐까?", en: "Does the weather help to forecast fine dust?" },
});

export const RECIPE_DATA = catalogue({
  warming: {
    ko: "지구 평균 기온으로 바로 해 보고, 기상청의 서울 자료로 이어 갑니다.",
    en: "Try it at once on global temperature, then on the weather service's record for Seoul.",
  },
  price: {
    ko: "미국 물가로 세 셀을 바로 비교해 보고, KOSIS의 우리나라 물가로 이어 갑니다.",
    en: "Compare the three cells at once on US prices, then on Korea's from KOSIS.",
  },
  dust: {
    ko: "뉴욕 기온으로 도움이 되는 입력을 바로 찾아보고, 에어코리아의 미세먼지로 이어 갑니다.",
    en: "Find the inputs that help on New York's temperature at once, then on Air Korea's dust.",
  },
});

export const RECIPE_SOURCES = catalogue({
  warming: { ko: "서울 기온으로 해 보기", en: "Now with Seoul's record" },
  price: { ko: "우리나라 물가로 해 보기", en: "Now with Korea's prices" },
  dust: { ko: "우리 동네 미세먼지로 해 보기", en: "Now with your town's dust" },
});

export const GROUPINGS = catalogue({
  hour: { ko: "시간별", en: "by hour" },
  weekday: { ko: "요일별", en: "by weekday" },
  month: { ko: "월별", en: "by month" },
});

export const THEORY = catalogue({
  recurrent: {
    ko: "순환 신경망은 값을 시간 순서대로 하나씩 읽으며, 지금까지 읽은 내용을 은닉 상태에 담아 다음 단계로 넘긴다.",
    en: "A recurrent network reads values one at a time, in order, and hands what it has read on to the next step in a hidden state.",
  },
  rnn: {
    ko: "기본 RNN은 단계마다 은닉 상태를 새로 계산해 덮어쓴다. 구조는 단순하지만, 기울기 소실 때문에 오래전의 값을 배우기 어렵다.",
    en: "A plain RNN computes that state anew at every step. It is simple, but the vanishing gradient makes it hard to learn from values long ago.",
  },
  lstm: {
    ko: "LSTM은 기억을 나르는 셀 상태와 세 개의 게이트를 둔다. 삭제(망각) 게이트는 남길 기억을, 입력 게이트는 더할 내용을, 출력 게이트는 내보낼 부분을 정한다. 셀 상태를 덮어쓰지 않고 조금씩 고치므로 기울기 소실이 줄어든다(Hochreiter와 Schmidhuber, 1997).",
    en: "An LSTM adds a cell state that carries memory, and three gates. The forget gate chooses what to keep, the input gate what to add, and the output gate what to show. The cell state is edited and not overwritten, so gradients vanish less (Hochreiter and Schmidhuber, 1997).",
  },
  gru: {
    ko: "GRU는 두 개의 게이트를 둔다. 업데이트 게이트는 이전 상태와 새 후보를 섞는 비율을, 리셋 게이트는 후보를 만들 때 이전 상태를 참고하는 정도를 정한다. LSTM보다 매개변수가 적으면서도 기억을 오래 남길 수 있다(Cho 외, 2014).",
    en: "A GRU has two gates. The update gate mixes the old state with a new candidate, and the reset gate sets how much of the old state the candidate reads. It can hold a memory long, with fewer parameters than an LSTM (Cho and others, 2014).",
  },
  own: {
    ko: "이 탐구에서는 상태를 고치는 식을 직접 정한 셀({cell})을 썼다.",
    en: "This study uses a cell of my own, {cell}, whose formulas for the state I chose.",
  },
  corrects: {
    ko: "여기서는 추세와 계절로 먼저 예측하고, 남은 오차를 신경망이 보정하게 했다.",
    en: "Here trend and season make a first forecast, and the network corrects what they leave.",
  },
  alone: {
    ko: "여기서는 신경망이 지난 값만 읽고 혼자 예측하게 했다.",
    en: "Here the network forecasts alone, from past values.",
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
    ko: "어느 점수로 기준 예측과 비교했나요? 차이가 난 이유는 무엇일까요?",
    en: "by which score did you compare with the baselines, and what explains the difference?",
  },
  limits: {
    ko: "데이터의 양, 시드에 따른 차이, 빠진 요인 중 둘 이상을 짚고 다음 탐구를 제안하세요.",
    en: "name two or more of data size, variation between seeds and missing factors, and propose a next step.",
  },
});
