import { catalogue } from "../platform/state/words";

export const t = catalogue({
  lessonNumber: { ko: "{number}강", en: "Lesson {number}" },
  minutes: { ko: "약 {minutes}분", en: "About {minutes} min" },
  advanced: { ko: "심화", en: "Advanced" },
  previous: { ko: "이전", en: "Previous" },
  next: { ko: "다음", en: "Next" },
  glossary: { ko: "용어 사전", en: "Glossary" },
  search: { ko: "용어 찾기(한국어, 영어)", en: "Find a term (English or Korean)" },
  found: { ko: "용어 {count}개", en: "Terms: {count}" },
  notFound: { ko: "맞는 용어가 없습니다. 더 짧게 입력해 보세요.", en: "No term matches. Try fewer letters." },
  also: { ko: "다른 이름: {names}", en: "Also called {names}" },
  neighbours: { ko: "이전과 다음 강의", en: "Previous and next lesson" },
});
