import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  heading: { ko: "확인 문제", en: "Check yourself" },
  review: { ko: "복습 퀴즈", en: "Review quiz" },
  score: {
    ko: "{questions}문제 중 {finished}문제 완료 · {score}점",
    en: "{finished} of {questions} done · score {score}",
  },
  rules: { ko: "채점 방법", en: "How marking works" },
  ruleNumbers: {
    ko: "계산 문제는 한 번에 맞히면 100점, 두 번째는 70점, 그 뒤는 40점입니다. 숫자는 학생마다 다릅니다.",
    en: "A calculation earns 100 at the first try, 70 at the second and 40 after that. Each student gets other numbers.",
  },
  ruleChoices: {
    ko: "객관식은 한 번에 맞히면 100점, 두 번째는 50점, 그 뒤는 20점입니다.",
    en: "A choice earns 100 at the first try, 50 at the second and 20 after that.",
  },
  ruleTasks: { ko: "실험 과제는 몇 번을 확인해도 100점입니다.", en: "A lab task earns 100 however often you check." },
  ruleAgain: {
    ko: "두 번 틀리면 풀이를 볼 수 있습니다. 다시 풀어도 가장 높은 점수는 남습니다. 찍어서 만점을 받지 못하도록, 다시 풀 때는 배점이 낮아질 수 있습니다.",
    en: "After two misses you can see the solution. If you take a question afresh, your best points stay. It may then be worth less, so that guessing cannot reach full marks.",
  },
  choose: { ko: "문제 고르기", en: "Choose a question" },
  number: { ko: "문제 {number}", en: "Question {number}" },
  numberDone: { ko: "문제 {number}, 완료", en: "Question {number}, done" },
  next: { ko: "다음 문제", en: "Next question" },
  worth: { ko: "맞히면 {points}점", en: "Worth {points}" },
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
