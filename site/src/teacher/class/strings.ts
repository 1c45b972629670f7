import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "학급 결과", en: "Class results" },
  lead: {
    ko: "학생들이 ‘내 공책’에서 제출한 파일이나 코드를 넣으세요. 선생님의 공책과 섞이지 않고, 저장하지 않으면 이 컴퓨터에 남지 않습니다.",
    en: "Add the files or codes that students handed in from “My notebook”. They do not touch your own notebook, and nothing stays on this computer unless you save it.",
  },
  files: { ko: "제출 파일", en: "Hand-in files" },
  drop: { ko: "여러 개를 한꺼번에 끌어다 놓아도 됩니다.", en: "Or drop them all here at once." },
  choose: { ko: "파일 고르기", en: "Choose files" },
  codes: { ko: "제출 코드 (설문 응답의 열을 그대로 붙여 넣기)", en: "Hand-in codes (paste the form's column)" },
  addCodes: { ko: "코드 넣기", en: "Add the codes" },
  pasted: { ko: "붙여 넣은 줄", en: "Pasted line" },
  roll: { ko: "명렬 (한 줄에 학번과 이름)", en: "Roll (a number and a name on each line)" },
  reading: { ko: "읽는 중입니다. {count}개 남았습니다.", en: "Reading: {count} to go." },
  rejected: {
    ko: "다음은 읽지 못했습니다. 나머지는 모두 들어갔습니다.",
    en: "These could not be read. All the others are in.",
  },
  dismiss: { ko: "확인", en: "Dismiss" },

  summary: { ko: "제출 {count}명 · 평균 {mean}점", en: "Handed in: {count} · mean {mean}" },
  missing: { ko: "미제출 {count}명: {names}", en: "Missing ({count}): {names}" },
  counted: { ko: "점수에 넣을 강의", en: "Lessons that count" },
  workbook: { ko: "엑셀로 내보내기", en: "Export a workbook" },
  saveClass: { ko: "채점 상태 저장", en: "Save to go on later" },
  saveHint: {
    ko: "‘채점 상태 저장’으로 받은 파일을 여기에 다시 넣으면 이어서 채점할 수 있습니다.",
    en: "Add the file from “Save to go on later” here again to carry on marking.",
  },
  clear: { ko: "비우기", en: "Clear" },
  clearAsk: {
    ko: "이 화면의 제출물, 명렬과 채점을 모두 비웁니다.",
    en: "This clears the hand-ins, the roll and your grades from this page.",
  },
  fileName: { ko: "게이트랩_학급결과", en: "gatelab-class" },

  view: { ko: "표", en: "Table" },
  byLesson: { ko: "강의별", en: "By lesson" },
  byQuestion: { ko: "문제별", en: "By question" },
  lessonNumber: { ko: "{number}강", en: "L{number}" },
  mean: { ko: "평균", en: "Mean" },
  meanOfTried: { ko: "푼 학생의 평균", en: "Mean of those who tried" },
  key: {
    ko: "× 아직 못 맞힘, · 풀지 않음. 이름을 누르면 그 학생의 공책이 열립니다.",
    en: "× not right yet, · not tried. Press a name to open that student's work.",
  },

  slips: { ko: "많이 틀린 것", en: "What the class got wrong" },
  noSlips: { ko: "자주 나오는 실수로 기록된 오답이 없습니다.", en: "No wrong answer matched a typical slip." },
  outOf: { ko: "{tried}명 중 {count}명", en: "{count} of {tried}" },
  outOfHint: {
    ko: "그 문제를 푼 학생 가운데, 나중에 바로잡은 학생까지 센 수입니다.",
    en: "Among those who tried the question, counting those who later got it right.",
  },
  toLab: { ko: "실험 열기", en: "Open the lab" },
  whoAndWhere: { ko: "누가, 어느 문제에서", en: "Who, and on which question" },
  moreSlips: { ko: "그 밖의 실수 {count}가지", en: "Further slips: {count}" },
  predictions: { ko: "우리 반의 예상 (채점하지 않습니다)", en: "The class's predictions (not graded)" },
  actual: { ko: "실제: {actual}", en: "Actual: {actual}" },
  others: { ko: "그 밖의 답", en: "Other answers" },

  previous: { ko: "이전 학생", en: "Previous student" },
  next: { ko: "다음 학생", en: "Next student" },
  back: { ko: "학급 표로", en: "Back to the class" },
  handedIn: { ko: "{source} · {time} · {score}점", en: "{source} · {time} · score {score}" },
  undated: { ko: "날짜 없음", en: "no date" },
  latest: { ko: "점수는 가장 나중에 낸 것으로 셉니다.", en: "The latest one gives the score." },
  codeOnly: {
    ko: "코드로만 제출해서 직접 쓴 코드와 보고서는 없습니다.",
    en: "Only a code was handed in, so there is no written code or report.",
  },
  sharedSeed: {
    ko: "시드가 같다는 것은 공책을 복사했거나 같은 공책을 이어 썼다는 뜻입니다. 누가 풀었는지까지 알려 주지는 않습니다.",
    en: "A shared seed means that a notebook was copied or used by both. It does not tell who did the work.",
  },
  criterion: { ko: "평가 요소", en: "Criterion" },
  level: { ko: "{title} ({points}점)", en: "{title} ({points})" },
  total: { ko: "합계 {points}점", en: "Total {points}" },
  allNone: { ko: "모두 미제출로", en: "Mark all as not handed in" },
});
