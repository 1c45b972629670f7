import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  heading: { ko: "진도", en: "Progress" },
  lessonsComplete: { ko: "강의 {total}개 중 {count}개 완료", en: "{count} of {total} lessons complete" },
  courseScore: { ko: "전체 점수 {score}점 / 100점", en: "Overall score {score} / 100" },
  resume: { ko: "{number}강 이어서 하기", en: "Continue with lesson {number}" },
  begun: { ko: "문제 {finished}/{questions}", en: "Questions {finished}/{questions}" },
  complete: { ko: "완료 · {score}점", en: "Complete · {score}" },
  toNotebook: { ko: "내 공책: 저장, 제출, 가져오기", en: "My notebook: save, hand in, import" },
});
