import { catalogue } from "../platform/state/words";

export const t = catalogue({
  lessonNumber: { ko: "{number}강", en: "Lesson {number}" },
  minutes: { ko: "약 {minutes}분", en: "About {minutes} min" },
  advanced: { ko: "심화", en: "Advanced" },
  previous: { ko: "이전", en: "Previous" },
  next: { ko: "다음", en: "Next" },
  neighbours: { ko: "이전과 다음 강의", en: "Previous and next lesson" },
});
