import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "과제", en: "Assignment" },
  none: {
    ko: "열린 과제가 없습니다. 선생님께 받은 과제 파일이나 링크를 여세요.",
    en: "No assignment is open. Open the file or link that your teacher gave you.",
  },
  partial: {
    ko: "이 링크에는 과제의 강의만 들어 있습니다. 안내와 질문을 보려면 선생님께 받은 과제 파일이나 링크를 여세요.",
    en: "This link holds only the assignment's lessons. For its instructions and questions, open the file or link that your teacher gave you.",
  },
  toList: { ko: "남은 일 보기", en: "See what is left" },
  bar: { ko: "과제 목록과 제출", en: "Assignment and hand-in" },
  due: { ko: "{date}까지", en: "Due {date}" },
  overdue: { ko: "제출 기한이 지났습니다. {date}까지였습니다.", en: "It was due {date}." },
  left: { ko: "남은 일 {count}가지", en: "Left to do: {count}" },
  nothingLeft: { ko: "다 했습니다. 이제 제출하세요.", en: "All done. Now hand it in." },
  done: { ko: "완료", en: "Done" },
  lesson: { ko: "읽고 확인 문제를 푸세요.", en: "Read it, and answer its questions." },
  openData: { ko: "선생님의 데이터 열기: {name}", en: "Open your teacher's data: {name}" },
  noData: {
    ko: "데이터 ‘{name}’은(는) 선생님께 받은 과제 파일에 들어 있습니다. 그 파일을 여세요.",
    en: "The data “{name}” is in the assignment file from your teacher. Open that file.",
  },
  forecast: { ko: "예측 보고서 쓰기", en: "Write a forecast report" },
  classify: { ko: "분류 보고서 쓰기", en: "Write a classification report" },
  cell: { ko: "셀 공방 보고서 쓰기", en: "Write a cell workshop report" },
  reportHelp: {
    ko: "신경망을 학습시킨 뒤 ‘보고서’ 탭의 칸을 모두 채우세요.",
    en: "Train a network, then fill in every box of the Report tab.",
  },
  asFile: {
    ko: "파일로 제출하세요. 짧은 코드에는 직접 쓴 글이 들어가지 않습니다.",
    en: "Hand in the file. The short code holds none of your writing.",
  },
  leave: { ko: "이 과제 닫기", en: "Close this assignment" },
  undo: { ko: "닫은 과제 다시 열기", en: "Open the closed assignment again" },
  rubric: { ko: "채점 기준", en: "Rubric" },
  criterion: { ko: "평가 요소", en: "Criterion" },
  points: { ko: "{points}점", en: "{points} pt" },
  base: { ko: "기본 점수 {points}점", en: "Base score: {points}" },
});
