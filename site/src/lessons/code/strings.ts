import { catalogue } from "../../platform/state/words";

export const exerciseNames = catalogue({
  sigmoid: { ko: "시그모이드", en: "Sigmoid" },
  rnn: { ko: "RNN", en: "RNN" },
  lstm: { ko: "LSTM", en: "LSTM" },
  gru: { ko: "GRU", en: "GRU" },
  windows: { ko: "윈도우", en: "Windows" },
  mape: { ko: "MAPE", en: "MAPE" },
  direction: { ko: "등락 정확률", en: "Direction" },
});

export const padNames = catalogue({
  curves: { ko: "두 곡선", en: "Two curves" },
  flipped: { ko: "뒤집힌 f", en: "Flipped f" },
  order: { ko: "r의 자리", en: "Where r goes" },
  belt: { ko: "새는 벨트", en: "Leaky belt" },
  train: { ko: "직접 학습", en: "Training" },
  blank: { ko: "빈 종이", en: "Blank" },
});

export const t = catalogue({
  title: { ko: "직접 만들기", en: "Write it yourself" },
  question: {
    ko: "식을 코드로 옮기면 정말 그대로 움직일까요?",
    en: "Turn the formulas into code: will they really run?",
  },
  exercise: { ko: "연습 문제", en: "Exercise" },
  solutions: { ko: "연습 문제의 풀이", en: "Worked solutions" },
  cell: { ko: "셀", en: "Cell" },
  text: { ko: "읽을 문장", en: "Text to read" },
  step: { ko: "단계", en: "Step" },
  pad: { ko: "연습장", en: "Scratch pad" },

  exercisesTitle: { ko: "내 코드는 라이브러리와 같은 답을 낼까요?", en: "Does your code give the library's answers?" },
  solvedCount: { ko: "{count}문제 중 {solved}문제 통과", en: "{solved} of {count} passed" },
  further: { ko: "심화 {count}문제", en: "{count} more" },
  solved: { ko: "통과", en: "passed" },
  check: { ko: "채점하기", en: "Check" },
  solution: { ko: "풀이 보기", en: "Show the solution" },
  solutionLabel: { ko: "풀이 코드", en: "The solution's code" },
  checkIdle: {
    ko: "코드를 채우고 ‘채점하기’를 누르세요. 다 채우지 않아도 어디까지 맞았는지 알려 줍니다.",
    en: "Fill in the code and press Check. You need not finish first: it tells you how far you are right.",
  },
  passed: { ko: "통과했습니다!", en: "Passed!" },
  passedHow: {
    ko: "입력 {cases}가지에서 모두 라이브러리와 같은 값이 나왔습니다.",
    en: "On all {cases} inputs, your values are the library's.",
  },
  nextExercise: { ko: "다음 문제", en: "Next exercise" },
  watchCell: { ko: "내 셀 움직여 보기", en: "Watch your cell" },
  rightSoFar: {
    ko: "입력 {cases}가지 중 {right}가지까지는 맞았습니다.",
    en: "The first {right} of {cases} inputs came out right.",
  },
  quantities: { ko: "값마다의 결과", en: "Each quantity's result" },
  right: { ko: "맞음", en: "right" },
  wrong: { ko: "처음 다른 값", en: "the first that differs" },
  unchecked: { ko: "아직 보지 않음", en: "not checked yet" },
  yours: { ko: "내 값", en: "Yours" },
  expected: { ko: "라이브러리", en: "Library" },
  arguments: { ko: "이때 넣은 입력", en: "The input that was used" },
  outdated: { ko: "코드를 고치기 전의 결과입니다.", en: "This result is from before your last edit." },

  editorLabel: { ko: "파이썬 코드", en: "Python code" },
  keys: {
    ko: "Ctrl+Enter 실행 · Tab 들여쓰기 · 나가려면 Esc를 누른 뒤 Tab",
    en: "Ctrl+Enter runs · Tab indents · Esc, then Tab leaves",
  },
  run: { ko: "실행", en: "Run" },
  restore: { ko: "처음 코드로", en: "Restore the original" },
  undoRestoreOf: { ko: "내 코드 되찾기 ({count}개를 차례로)", en: "Bring my code back ({count} in turn)" },
  backToPass: { ko: "통과한 코드로", en: "Back to the code that passed" },
  undoRestore: { ko: "내 코드 되찾기", en: "Bring my code back" },
  saved: { ko: "이 브라우저에 저장됨", en: "Saved in this browser" },
  notSaved: {
    ko: "이 브라우저에는 코드를 저장할 수 없습니다. 창을 닫기 전에 복사해 두세요.",
    en: "This browser cannot save your code. Copy it before you close the tab.",
  },
  noEditor: {
    ko: "편집기를 불러오지 못했습니다. 연결을 확인해 주세요. 코드는 그대로 있습니다.",
    en: "The editor could not be loaded. Check the connection. Your code is still here.",
  },

  starting: { ko: "새 파이썬을 준비하는 중입니다…", en: "Getting a fresh Python ready…" },
  running: { ko: "실행하는 중입니다…", en: "Running…" },
  long: {
    ko: "아직 실행 중입니다. 끝나지 않는 반복문 같다면 ‘중지’를 누르세요.",
    en: "Still running. If this looks like a loop without end, press Stop.",
  },
  stopped: { ko: "실행을 중지했습니다. 코드는 그대로 있습니다.", en: "Stopped. Your code is still here." },
  crashed: {
    ko: "이 코드를 돌리던 파이썬이 멈췄습니다. 너무 깊은 재귀나 끝없이 자라는 데이터, 파이썬 자체를 건드리는 줄이 없는지 보세요. 코드와 다른 강의는 그대로입니다.",
    en: "The Python that ran this code broke down. Look for very deep recursion, data that grows without end, or a line that tampers with Python itself. Your code and the other lessons are unharmed.",
  },
  stalled: {
    ko: "코드를 실행할 파이썬이 30초 넘게 준비되지 않았습니다. 연결을 확인하고 다른 탭을 닫은 뒤 다시 시도해 주세요.",
    en: "The Python for your code has made no progress for 30 seconds. Check the connection, close other tabs and try again.",
  },
  printed: { ko: "출력", en: "Output" },
  cut: { ko: "출력이 너무 많아 여기까지만 보여 줍니다.", en: "There is too much output, so it is cut off here." },
  line: { ko: "{number}번 줄", en: "Line {number}" },
  times: { ko: "{times}번 되풀이", en: "{times} times over" },
  chart: { ko: "그래프 {number}", en: "Chart {number}" },

  padTitle: { ko: "무엇이든 실행해 볼까요?", en: "What would you like to try?" },
  padIdle: {
    ko: "‘실행’을 누르면 출력과 그래프가 여기에 나타납니다. 변수는 다음 실행에도 남습니다.",
    en: "Press Run, and output and charts appear here. Variables stay for the next run.",
  },
  restart: { ko: "변수 지우고 다시 시작", en: "Restart" },
  forgotten: {
    ko: "파이썬을 다시 시작했으므로 변수는 지워졌습니다.",
    en: "Python has restarted, so the variables are gone.",
  },
  reference: { ko: "도움말과 내 데이터", en: "Reference, and my data" },
  finished: { ko: "실행을 마쳤습니다.", en: "Finished." },
  silent: {
    ko: "실행을 마쳤지만 보여 줄 것이 없습니다. 값을 보려면 `print(값)`이나 `plot(값)`을 쓰세요.",
    en: "Finished, with nothing to show. To see a value, use `print(value)` or `plot(values)`.",
  },

  cellTitle: { ko: "내가 쓴 셀도 기억할까요?", en: "Does the cell that you wrote remember?" },
  sample: { ko: "열쇠는 7번 사물함에 넣어 두었어요. 고마워", en: "Key 7 opens the lab. Thanks" },
  readWithMine: { ko: "내 코드로 읽기", en: "Read with my code" },
  showingLibrary: {
    ko: "지금은 라이브러리의 셀입니다. ‘내 코드로 읽기’를 누르면 연습 문제에 쓴 `{name}` 함수가 이 글을 읽습니다.",
    en: "This is the library's cell. Press the button, and your `{name}` from the exercise reads the text.",
  },
  same: {
    ko: "내 코드가 계산한 값입니다. 모든 단계에서 라이브러리와 같습니다.",
    en: "Your code computed these values. They equal the library's at every step.",
  },
  different: {
    ko: "내 코드가 계산한 값입니다. {step}단계의 `{name}`부터 라이브러리와 다릅니다. 화면의 식은 올바른 식이라서 내 값과 맞지 않을 수 있습니다.",
    en: "Your code computed these values. They part from the library's at `{name}` in step {step}. The formulas shown are the right ones, so your numbers may not add up in them.",
  },
  mineAndLibrary: { ko: "내 셀(실선)과 라이브러리의 셀(점선)", en: "Your cell (solid) and the library's (dashed)" },
  library: { ko: "라이브러리", en: "Library" },
});
