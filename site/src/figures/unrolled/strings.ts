import { catalogue, phrase } from "../../platform/state/words";

/** A word for each score in course/review.py. An opinion is given as negative|neutral|positive. */
export const review = phrase({
  ko: "별로다!|봤다.|재밌다! 참고로 좌석은 좁고|보통이고|넓고 팝콘은 비싸고|보통이고|싸고 줄은 길었다|보통이다|짧았다",
  en: "Awful!|Seen.|Great! The seats: cramped.|okay.|roomy. Snacks: pricey.|okay.|cheap. Queue: long.|okay.|short.",
});

export const t = catalogue({
  input: { ko: "입력 x", en: "Input x" },
  score: { ko: "단어의 점수", en: "the word's score" },
  state: { ko: "은닉 상태 h", en: "State h" },
  impression: { ko: "지금까지의 인상", en: "impression so far" },
  swap: { ko: "‘{word}’ 반대말로 바꾸기", en: "Swap “{word}” for its opposite" },
});
