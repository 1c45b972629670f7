import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  heading: { ko: "확인 문제", en: "Check yourself" },
  review: { ko: "복습 퀴즈", en: "Review quiz" },
  standing: {
    ko: "{questions}문제 중 {finished}문제 완료 · {score}점",
    en: "{finished} of {questions} done · score {score}",
  },
  rules: { ko: "채점 방법", en: "How marking works" },
  rulesText: {
    ko: "문제의 숫자는 학생마다 다릅니다. 한 번에 맞히면 100점, 두 번째는 70점, 그 뒤는 40점이고, 실험 과제는 몇 번을 확인해도 100점입니다. 두 번 틀리면 풀이를 볼 수 있습니다. 끝낸 문제는 새로 받아 다시 풀 수 있고, 가장 높은 점수가 남습니다.",
    en: "Each student gets other numbers. A right answer earns 100 at the first try, 70 at the second and 40 after that; a lab task earns 100 however often you check. After two misses you can see the solution. You can take a finished question afresh, and your best score stays.",
  },
  number: { ko: "문제 {number}", en: "Question {number}" },
  task: { ko: "실험 과제", en: "Lab task" },
  points: { ko: "{points}점", en: "{points} points" },
  data: { ko: "문제 {number}의 자료", en: "Data for question {number}" },
  answer: { ko: "답", en: "Answer" },
  check: { ko: "확인", en: "Check" },
  show: { ko: "풀이 보기", en: "Show the solution" },
  renew: { ko: "새로 받아 다시 풀기", en: "Take it afresh" },
  right: { ko: "맞았습니다.", en: "That's right." },
  shown: { ko: "풀이:", en: "Solution:" },
  wrong: { ko: "아직 아닙니다.", en: "Not yet." },

  whole: { ko: "정수로 적으세요.", en: "Give a whole number." },
  exact: { ko: "소수나 분수로 적으세요.", en: "Give a decimal or a fraction." },
  rounded: { ko: "소수 둘째 자리까지 적으세요.", en: "Give two decimal places." },
  share: { ko: "소수(둘째 자리까지), 분수, % 모두 됩니다.", en: "A decimal (two places), a fraction or a percentage." },
  percent: { ko: "% 단위로 소수 첫째 자리까지 적으세요.", en: "In percent, to one decimal place." },
  vector: { ko: "순서대로, 쉼표로 나누어 적으세요.", en: "In order, with commas between." },

  setUp: { ko: "실험 준비하기", en: "Set up the lab" },
  checkLab: { ko: "지금 설정 확인", en: "Check my settings" },
  seeInLab: { ko: "실험에서 보기", en: "See it in the lab" },
  back: { ko: "문제로 돌아가기", en: "Back to the questions" },
});
