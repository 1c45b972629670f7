import { catalogue } from "../../platform/state/words";

export const t = catalogue({
  title: { ko: "준비 운동: 손으로 만져 보는 신경망", en: "Warm-up: a neural network by touch" },
  question: {
    ko: "곱하고 더하기만 하는 기계가 어떻게 배울까요?",
    en: "How can a machine that multiplies and adds learn anything?",
  },
  point: { ko: "{yName} 곡선 위의 점: {xName}", en: "The point on the curve of {yName}: {xName}" },
  plot: { ko: "{yName} 그래프. 점의 위치는 ({x}, {y})입니다.", en: "Graph of {yName}. The point is at ({x}, {y})." },
  dragHint: { ko: "점을 좌우로 끌어 보세요.", en: "Drag the point left and right." },

  neuronTitle: { ko: "뉴런 하나는 무슨 일을 할까요?", en: "What does one neuron do?" },
  x: { ko: "입력 x", en: "Input x" },
  w: { ko: "가중치 w", en: "Weight w" },
  b: { ko: "편향 b", en: "Bias b" },
  activation: { ko: "활성화 함수", en: "Activation" },
  y: { ko: "출력 y", en: "Output y" },
  output: { ko: "출력", en: "Output" },
  multiply: { ko: "① 곱하고", en: "① multiply" },
  add: { ko: "② 더하고", en: "② add" },
  squash: { ko: "③ 누릅니다", en: "③ squash" },
  neuron: {
    ko: "뉴런 그림. 입력에 w를 곱하면 {product}, b를 더하면 {total}, 활성화 함수를 지나면 {y}입니다.",
    en: "Diagram of the neuron. The input times w is {product}, adding b gives {total}, and the activation gives {y}.",
  },

  squashTitle: { ko: "아주 큰 수를 넣으면 무엇이 나올까요?", en: "What comes out when a huge number goes in?" },
  a: { ko: "넣는 수 a", en: "Number going in, a" },
  opens: { ko: "밸브가 {share} 열립니다", en: "The valve is {share} open" },
  carries: { ko: "굵을수록 크고, 줄무늬는 음수입니다", en: "Thicker is larger; stripes are negative" },

  vectorTitle: { ko: "어느 값을 얼마나 통과시킬까요?", en: "How much of each value gets through?" },
  valve: { ko: "밸브 {place}", en: "Valve {place}" },
  valves: { ko: "밸브", en: "Valves" },
  values: { ko: "들어온 값", en: "Coming in" },
  passed: { ko: "통과한 값", en: "Getting through" },

  descentTitle: { ko: "손실을 줄이려면 w를 어느 쪽으로 옮길까요?", en: "Which way should w move to lower the loss?" },
  start: { ko: "출발하는 w", en: "Starting w" },
  rate: { ko: "학습률 (보폭)", en: "Learning rate (stride)" },
  steps: { ko: "걸음 수", en: "Steps taken" },
  taken: { ko: "{steps} / {most}걸음", en: "{steps} of {most} steps" },
  stepDown: { ko: "한 걸음 내려가기", en: "Take one step" },
  again: { ko: "처음으로", en: "Start again" },
  loss: { ko: "손실", en: "Loss" },
  target: { ko: "정답", en: "target" },
  slope: { ko: "기울기", en: "slope" },
  stride: { ko: "학습률", en: "rate" },
  nextW: { ko: "다음 w", en: "Next w" },
  goRight: {
    ko: "기울기가 음수이니 오른쪽이 내리막입니다. w를 키웁니다.",
    en: "The slope is negative, so downhill is to the right: w will grow.",
  },
  goLeft: {
    ko: "기울기가 양수이니 왼쪽이 내리막입니다. w를 줄입니다.",
    en: "The slope is positive, so downhill is to the left: w will shrink.",
  },
  arrived: {
    ko: "바닥에 닿았습니다. 기울기가 거의 0이라 w도 거의 움직이지 않습니다.",
    en: "This is the bottom. The slope is almost 0, so w hardly moves.",
  },
  overshot: {
    ko: "보폭이 너무 커서 바닥을 건너뛰었고, 손실이 줄지 않았습니다.",
    en: "The stride was so long that it jumped the bottom, and the loss did not fall.",
  },

  chainTitle: { ko: "x를 살짝 밀면 y는 얼마나 움직일까요?", en: "Nudge x: how far does y move?" },
  first: { ko: "가중치 w", en: "Weight w" },
  last: { ko: "가중치 v", en: "Weight v" },
  slopeOf: { ko: "{place}의 기울기", en: "Slope of {place}" },
  product: { ko: "전체 기울기", en: "Whole slope" },
  measured: {
    ko: "정말 그런지 재어 봅니다. x를 {nudge}만큼 밀면 y는 {moved}만큼 움직입니다. 민 거리의 {ratio}배입니다.",
    en: "Now measure it: nudge x by {nudge}, and y moves by {moved}. That is {ratio} times the nudge.",
  },
});
