import { catalogue, type Phrase } from "../platform/state/words";

/** The tabs that both labs have. */
export const SHARED_TABS = catalogue({
  data: { ko: "데이터", en: "Data" },
  result: { ko: "결과", en: "Result" },
  compare: { ko: "비교 실험", en: "Compare" },
  use: { ko: "모델 쓰기", en: "Use a model" },
  report: { ko: "보고서", en: "Report" },
  records: { ko: "기록", en: "Runs" },
});

export const PHASES: Record<string, Phrase> = catalogue({
  preparing: { ko: "준비", en: "Preparing" },
  training: { ko: "학습", en: "Training" },
  scoring: { ko: "채점", en: "Scoring" },
  refitting: { ko: "전체로 다시 학습", en: "Refitting on all data" },
  band: { ko: "범위 재기", en: "Measuring the band" },
});

export const t = catalogue({
  tab: { ko: "보여 줄 화면", en: "View to show" },
  backTo: { ko: "돌아가기: {name}", en: "Back to “{name}”" },
  settleFirst: {
    ko: "‘데이터’에서 파일을 다 읽고 확인을 마치면 학습할 수 있습니다.",
    en: "You can train once the file under “Data” is read and settled.",
  },
  predictFirst: { ko: "학습하기 전에 적어 두세요.", en: "write it before you train." },
  comparing: { ko: "비교 실험", en: "Comparison" },

  run: { ko: "실행", en: "Run" },
  runNumber: { ko: "실행 {number}", en: "Run {number}" },
  comparisonNumber: { ko: "비교 실험 {number}", en: "Comparison {number}" },
  predictedThen: { ko: "그때의 예상: “{prediction}”", en: "Your prediction then: “{prediction}”" },
  otherSettings: {
    ko: "설정이 달라졌습니다. 이 실행의 설정으로 되돌리기",
    en: "The settings have changed. Bring back this run's",
  },
  noRuns: { ko: "학습을 한 번 마칠 때마다 ‘실행’이 한 줄씩 쌓입니다.", en: "Each finished run adds a row here." },
  runsHint: {
    ko: "실행을 고르면 그 데이터와 설정이 돌아옵니다. 어느 설정이 나은지는 ‘비교 실험’으로 알아보세요. 한 번 학습한 점수는 시드만 바꾸어도 달라집니다.",
    en: "Choosing a run brings back its data and settings. To learn which setting is better, use “Compare”: a single run's score changes with the seed.",
  },
  filesOfRun: { ko: "실행 {number}의 파일", en: "The files of run {number}" },
  saveModel: { ko: "모델 저장", en: "Save model" },
  keras: { ko: "Colab 노트북 (Keras)", en: "Colab notebook (Keras)" },
  kerasNext: {
    ko: "Google Colab의 ‘파일 → 노트북 업로드’에서 내려받은 파일을 열면 같은 예측을 확인하고 이어서 학습할 수 있습니다. 노트북에는 데이터도 들어 있으니 올려도 되는 자료인지 먼저 확인하세요.",
    en: "Open the saved file in Google Colab with File → Upload notebook, to repeat these predictions and train on. The notebook holds your data too, so make sure that you may upload it.",
  },
  remove: { ko: "지우기", en: "Remove" },
  removeNamed: { ko: "지우기: {name}", en: "Remove {name}" },
  removeData: { ko: "이 데이터와 그 실행 지우기", en: "Remove this data and its runs" },
  undo: { ko: "되살리기: {name}", en: "Bring back {name}" },

  compareStart: { ko: "비교하기 (학습 {count}번)", en: "Compare ({count} runs)" },
  compareAbout: {
    ko: "고른 설정마다 시드를 바꾸어 여러 번 학습합니다. 그 차이가 우연보다 큰지 알려 줍니다.",
    en: "Each setting is trained with several seeds. You are told whether the differences are more than luck.",
  },
  otherComparisons: { ko: "다른 데이터로 한 비교 실험", en: "Comparisons on other data" },
  trainChosen: {
    ko: "검증으로 고른 설정({setting})으로 학습",
    en: "Train the setting chosen on validation ({setting})",
  },

  model: { ko: "쓸 모델", en: "Model to use" },
  chooseModel: { ko: "모델을 고르세요", en: "Choose a model" },
  loadModel: { ko: "모델 파일 열기", en: "Open a model file" },
  newData: { ko: "모델에 넣을 데이터", en: "Data to give it" },
  useAbout: {
    ko: "학습한 모델에 새 데이터를 넣고 답을 받습니다. 다시 학습하지는 않습니다. 데이터에 정답이 있으면 점수도 나옵니다.",
    en: "Give a trained model new data, and get its answers. It is not trained again. If the data has true values, you get scores too.",
  },
  useOnIt: { ko: "이 데이터에 모델 쓰기", en: "Use a model on this data" },
  keepAsRun: { ko: "실행으로 남기고 자세히 보기", en: "Keep as a run, and look closer" },
  loaded: { ko: "불러온 모델", en: "loaded" },
});
