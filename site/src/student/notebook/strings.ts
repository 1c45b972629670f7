import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "내 공책", en: "My notebook" },
  short: { ko: "내 공책", en: "Notebook" },
  lead: {
    ko: "푼 문제, 예상, 코드, 글, 데이터와 실험이 모두 이 공책에 모입니다.",
    en: "Your answers, predictions, code, writing, data and runs all gather here.",
  },
  name: { ko: "이름", en: "Name" },
  number: { ko: "학번", en: "Student number" },
  cancel: { ko: "취소", en: "Cancel" },

  ask: { ko: "이 컴퓨터는 혼자 쓰는 컴퓨터인가요?", en: "Is this computer your own?" },
  askWhy: {
    ko: "답하기 전에 창을 닫으면 글, 코드, 파일은 남지 않습니다.",
    en: "Until you answer, your writing, code and files last only while this window is open.",
  },
  askWhyEarlier: {
    ko: "답하기 전에는 이 컴퓨터를 쓰는 누구나 이 공책을 열 수 있습니다.",
    en: "Until you answer, anyone at this computer can open this notebook.",
  },
  mine: { ko: "내 컴퓨터입니다", en: "It is mine" },
  shared: { ko: "함께 쓰는 컴퓨터입니다", en: "It is shared" },
  later: { ko: "나중에", en: "Later" },
  pin: { ko: "PIN (숫자 4~8자리)", en: "PIN (4 to 8 digits)" },
  lock: { ko: "이 이름으로 보관하기", en: "Keep it under this name" },
  curtain: {
    ko: "PIN은 암호화가 아니라 가림막입니다. 다음 사람의 화면에 공책이 뜨지 않게 할 뿐이므로, 다른 곳에서 쓰는 비밀번호는 넣지 마세요. 잊으면 찾아 줄 수 없으니 공책을 파일로도 저장해 두세요.",
    en: "The PIN is a curtain, not encryption. It only keeps your notebook off the next person's screen, so do not use a password from elsewhere. Nobody can look it up for you, so save your notebook as a file too.",
  },
  badLock: { ko: "이름과 숫자 4~8자리 PIN을 모두 넣어 주세요.", en: "Enter a name, and a PIN of 4 to 8 digits." },
  noMatch: {
    ko: "이 이름과 PIN으로 보관한 공책이 이 컴퓨터에는 없습니다. 둘 다 확인해 주세요.",
    en: "No notebook on this computer has that name and PIN. Check both.",
  },
  unlock: { ko: "열기", en: "Open" },
  offerLocked: { ko: "이 컴퓨터에 공책을 보관해 두었나요?", en: "Did you keep a notebook on this computer?" },
  offerResults: { ko: "{time}에 이 컴퓨터에서 공부한 기록이 있습니다.", en: "This computer has work from {time}." },
  offerUnnamed: {
    ko: "{time}에 이 컴퓨터에서 공부한 기록이 있습니다 (끝낸 문제 {count}개).",
    en: "This computer has work from {time} (questions finished: {count}).",
  },
  offerEarlier: {
    ko: "이전 판에서 저장한 공책이 있습니다 (끝낸 문제 {count}개).",
    en: "This computer has a notebook from the earlier release (questions finished: {count}).",
  },
  resume: { ko: "내 것이면 이어서 하기", en: "It is mine: carry on" },
  openMine: { ko: "내 공책 열기", en: "Open my notebook" },
  withPin: { ko: "이름과 PIN으로 열기", en: "Open with name and PIN" },
  otherNotebooks: { ko: "다른 공책", en: "Other notebooks" },
  notMine: { ko: "새로 시작", en: "Start afresh" },
  notKept: {
    ko: "이 브라우저는 공책을 보관해 주지 못합니다. 강의는 그대로 쓸 수 있지만, 창을 닫기 전에 공책을 파일로 저장하세요.",
    en: "Your notebook will not be kept by this browser. Every lesson still works, but save the notebook as a file before you close the window.",
  },
  toFile: { ko: "파일로 저장하러 가기", en: "Go and save the file" },
  close: { ko: "공책 닫기", en: "Close notebook" },

  keepingHeading: { ko: "이 컴퓨터에서", en: "On this computer" },
  own: {
    ko: "바뀔 때마다 저장하고, 다음에도 저절로 열립니다.",
    en: "It is saved at every change, and opens by itself next time.",
  },
  locked: {
    ko: "바뀔 때마다 저장하고, 다음에는 이름과 PIN을 넣어야 열립니다. 자리를 떠날 때는 공책을 닫으세요.",
    en: "It is saved at every change, and opens next time to your name and PIN. Close it when you leave.",
  },
  lms: {
    ko: "LMS 계정별로 이 컴퓨터에 저장합니다. LMS에는 점수와 답만 가므로, 코드와 글을 다른 컴퓨터로 옮기려면 파일로 저장하세요.",
    en: "It is saved on this computer under your LMS account. The LMS gets only marks and answers, so save the file to take your code and writing elsewhere.",
  },
  mayExpire: {
    ko: "브라우저는 오래 쓰지 않은 사이트의 저장 내용을 지우기도 합니다(Safari는 7일). 가끔 파일로 저장해 두세요.",
    en: "A browser may erase what an unused site has stored (Safari after 7 days). Save the file now and then.",
  },
  addLock: { ko: "이름과 PIN으로 잠그기", en: "Lock with name and PIN" },
  startOver: { ko: "처음부터 다시", en: "Start over" },
  startOverHelp: {
    ko: "이 공책의 진도, 코드, 글, 데이터와 실험을 모든 탭에서 지웁니다. 되돌릴 수 없으니, 남길 것이 있으면 먼저 파일로 저장하세요.",
    en: "This erases this notebook's marks, code, writing, data and runs, in every tab. It cannot be undone, so save the file first if you want to keep anything.",
  },
  erase: { ko: "모두 지우기", en: "Erase everything" },

  handIn: { ko: "선생님께 제출", en: "Hand in" },
  needsName: { ko: "제출하려면 이름을 먼저 적어 주세요.", en: "Enter your name to hand in." },
  fileHolds: {
    ko: "파일에는 이름과 학번, 점수와 실수, 예상, 코드, 글, 보고서와 학습한 모델이 들어갑니다. 원본 데이터 파일은 빠지지만, 보고서의 그래프와 표에 실린 값과 문장은 들어갑니다.",
    en: "The file holds your name and number, marks and slips, predictions, code, writing, reports and trained models. It leaves out your raw data files, but not the values and sentences that a report shows.",
  },
  fileHoldsData: {
    ko: "파일에는 이름과 학번, 점수와 실수, 예상, 코드, 글, 보고서, 학습한 모델과 함께 원본 데이터 파일도 통째로 들어갑니다.",
    en: "The file holds your name and number, marks and slips, predictions, code, writing, reports and trained models, and your raw data files whole.",
  },
  withData: { ko: "원본 데이터 파일도 넣기", en: "Include my raw data files" },
  saveHandIn: { ko: "제출 파일 저장", en: "Save the hand-in file" },
  handInSuffix: { ko: "제출", en: "hand-in" },
  fileName: { ko: "게이트랩", en: "gatelab" },
  asCode: { ko: "설문지에 붙여 넣을 짧은 코드", en: "A short code to paste into a form" },
  codeHolds: {
    ko: "코드에는 이름과 학번, 문제별 점수와 실수, 예상, 통과한 코딩 과제의 이름만 들어갑니다. 직접 쓴 코드와 글, 보고서, 데이터는 들어가지 않습니다.",
    en: "The code holds only your name and number, marks and slips, predictions, and which coding exercises you passed. It has none of your code, writing, reports or data.",
  },
  code: { ko: "제출 코드", en: "Hand-in code" },

  move: { ko: "다른 컴퓨터로 옮기기", en: "Move to another computer" },
  moveHelp: {
    ko: "공책 전체를 데이터까지 파일 하나에 담습니다. 파일을 열면 지금의 공책과 합칩니다.",
    en: "One file holds the whole notebook, data and all. Opening a file merges it with this notebook.",
  },
  save: { ko: "공책 파일 저장", en: "Save the notebook file" },
  openFile: { ko: "공책 파일 열기", en: "Open a notebook file" },
  pasteCode: { ko: "코드로 가져오기", en: "Import a code" },
  pasted: { ko: "제출 코드 또는 진도 코드", en: "Hand-in code or progress code" },
  importText: { ko: "가져오기", en: "Import" },
  imported: {
    ko: "공책에 합쳤습니다. 문제마다 더 높은 점수를 남겼습니다.",
    en: "Merged into your notebook. Each question keeps its better score.",
  },
  importedInLms: {
    ko: "코드, 글과 실험을 가져왔습니다. LMS 안에서는 여기서 직접 푼 문제만 점수가 되므로 점수는 가져오지 않았습니다.",
    en: "Code, writing and runs were brought in. Marks were not: inside an LMS, only questions answered here count.",
  },
  someoneElse: {
    ko: "{name} 학생의 공책입니다. 지금 열린 공책과 이름이나 학번이 달라서 합치지 않았습니다. 내 공책이 맞다면 이 화면의 이름과 학번을 똑같이 고친 뒤 다시 여세요.",
    en: "This notebook belongs to {name}. Its name or number differs from this one's, so it was not merged. If it is yours, make the name and number here match, and open it again.",
  },
  toClass: { ko: "선생님이라면 학급 결과에서 여세요.", en: "Teachers: open it in Class results." },
  undoMerge: { ko: "마지막 합치기 되돌리기", en: "Undo the last merge" },
  undone: {
    ko: "되돌렸습니다. 한 번 더 누르면 되돌리기 전으로 돌아갑니다.",
    en: "Undone. Press it again to return to how it was just now.",
  },

  contents: { ko: "공책에 든 것", en: "In this notebook" },
  empty: {
    ko: "아직 비어 있습니다. 강의에서 예상을 하거나 문제를 풀면 여기에 쌓입니다.",
    en: "Nothing yet. Predictions and answers from the lessons will gather here.",
  },
  lessonTitle: { ko: "{number}강 {title}", en: "{number}. {title}" },
  unfinished: { ko: "아직 못 맞힘", en: "Not right yet" },
  untried: { ko: "풀지 않음", en: "Not tried" },
  lesson: { ko: "강의", en: "Lesson" },
  score: { ko: "점수", en: "Score" },
  eachQuestion: { ko: "문제별 점수", en: "Points by question" },
  slips: { ko: "틀렸던 곳 {count}개", en: "Slips made: {count}" },
  question: { ko: "{lesson}강 {number}번", en: "Lesson {lesson}, question {number}" },
  predictions: { ko: "예상 {count}개 (채점하지 않습니다)", en: "Predictions: {count} (not graded)" },
  guessed: { ko: "예상: {guess} / 실제: {actual}", en: "Predicted: {guess} / Actual: {actual}" },
  codeSheets: { ko: "코드 {count}개 (통과 {passed}개)", en: "Code: {count} ({passed} passed)" },
  passed: { ko: "통과", en: "Passed" },
  writing: { ko: "직접 쓴 글 {count}개", en: "Own writing: {count}" },
  report: { ko: "보고서: {title}", en: "Report: {title}" },
  runs: { ko: "실험 {runs}번, 데이터 파일 {files}개", en: "Runs: {runs}. Data files: {files}." },
});
