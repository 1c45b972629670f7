import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "활동지", en: "Worksheets" },
  intro: {
    ko: "계산기 없이 풀 수 있는 A4 한 쪽짜리 활동지입니다. A형, B형…은 숫자만 다릅니다. 시드(숫자를 뽑는 번호)가 같으면 같은 활동지가 나옵니다. 정답지는 맨 뒤에 따로 인쇄됩니다.",
    en: "Each worksheet is one A4 page and needs no calculator. Versions A, B… differ only in their numbers, and a seed always gives the same sheets. The answer key prints on its own pages at the end.",
  },
  choose: { ko: "무엇을 인쇄할까요?", en: "What would you like to print?" },
  sheet: { ko: "활동지", en: "Worksheet" },
  lstm: { ko: "LSTM 한 단계 (5강)", en: "One LSTM step (lesson 5)" },
  gru: { ko: "GRU 한 단계 (6강)", en: "One GRU step (lesson 6)" },
  gradients: { ko: "기울기 소실 (4·5강)", en: "Vanishing gradients (lessons 4, 5)" },
  windows: { ko: "윈도우와 예측 거리 (9강)", en: "Windows and horizons (lesson 9)" },
  metrics: { ko: "성능 평가 (10강)", en: "Scoring a forecast (lesson 10)" },
  all: { ko: "다섯 가지 모두", en: "All five" },
  versions: { ko: "유형 수", en: "Versions" },
  seed: { ko: "시드", en: "Seed" },
  pages: { ko: "인쇄할 쪽", en: "Pages" },
  both: { ko: "문제와 정답", en: "Both" },
  sheetsOnly: { ko: "문제만", en: "Sheets" },
  keyOnly: { ko: "정답만", en: "Key" },
  print: { ko: "인쇄 ({pages}쪽)", en: "Print ({pages} pp.)" },

  stamp: {
    ko: "게이트 랩 활동지 · {version}형 · 시드 {seed}",
    en: "Gate Lab worksheet · Version {version} · Seed {seed}",
  },
  key: { ko: "정답지", en: "Answer key" },
  class: { ko: "학년·반", en: "Class" },
  number: { ko: "번호", en: "No." },
  name: { ko: "이름", en: "Name" },
  data: { ko: "{number}번의 자료", en: "Data for part {number}" },
  lookup: { ko: "σ와 tanh의 값", en: "σ and tanh" },
});
