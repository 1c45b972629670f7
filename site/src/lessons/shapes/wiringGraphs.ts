/** The six wirings as graphs on a grid: time runs along the columns, and row 0 holds the inputs. */
import { catalogue, type Phrase } from "../../platform/state/words";

export type Knot = { role: "input" | "cell" | "second" | "output"; column: number; row: number; label?: string };
export type Link = { from: Knot; to: Knot; bend?: "around" | "feedback" };
export type Wiring = { id: string; name: Phrase; job: Phrase; inputs: Phrase; outputs: Phrase; wire: Wire };
type Wire = (inputs: Knot[], outputs: (row: number, first?: number) => Knot[]) => Link[];

const t = catalogue({
  manyToOne: { ko: "다대일", en: "Many-to-one" },
  manyToOneJob: {
    ko: "끝까지 읽고 한 번 답합니다. 감정 분류, 내일 기온 예측",
    en: "Reads it all, answers once: sentiment, tomorrow's temperature",
  },
  review: { ko: "이,영화,정말,좋다", en: "this,film,is,great" },
  verdict: { ko: "긍정", en: "good" },
  oneToMany: { ko: "일대다", en: "One-to-many" },
  oneToManyJob: {
    ko: "자기 답을 다음 입력으로 받습니다. 글짓기, 작곡",
    en: "Each answer is the next input: writing, composing",
  },
  start: { ko: "시작", en: "start" },
  written: { ko: "토,끼,가,␣", en: "O,n,c,e" },
  manyToMany: { ko: "다대다", en: "Many-to-many" },
  manyToManyJob: {
    ko: "입력마다 그 자리에서 답합니다. 품사 붙이기, 실시간 감지",
    en: "Answers each input on the spot: tagging, live detection",
  },
  syllables: { ko: "집,에,서,봐", en: "집,에,서,봐" },
  tags: { ko: "붙임,붙임,띄움,끝", en: "join,join,space,end" },
  encoderDecoder: { ko: "인코더-디코더", en: "Encoder-decoder" },
  encoderDecoderJob: {
    ko: "다 읽은 뒤에 길이가 다른 답을 씁니다. 번역, 요약",
    en: "Reads it all, then writes at any length: translation, summaries",
  },
  digits: { ko: "2,5", en: "2,5" },
  spoken: { ko: "이,십,오", en: "이,십,오" },
  stacked: { ko: "적층(여러 층)", en: "Stacked" },
  stackedJob: {
    ko: "아래층의 h가 위층의 입력이 됩니다. 복잡한 규칙, 많은 데이터",
    en: "One layer's h is the next one's input: harder rules, more data",
  },
  bidirectional: { ko: "양방향", en: "Bidirectional" },
  bidirectionalJob: {
    ko: "끝에서부터도 읽어 둘을 합칩니다. 띄어쓰기, 녹음 받아쓰기",
    en: "Reads from the end as well: spacing, transcribing a recording",
  },
});

const cells = (under: Knot[], row: number, role: Knot["role"] = "cell"): Knot[] =>
  under.map(({ column }) => ({ role, column, row }));
const chain = (knots: Knot[]): Link[] => knots.slice(1).map((to, n) => ({ from: knots[n], to }));
const pairs = (from: Knot[], to: Knot[], bend?: Link["bend"]): Link[] =>
  from.slice(0, to.length).map((knot, n) => ({ from: knot, to: to[n], bend }));
const reading = (inputs: Knot[], layer: Knot[]) => [...pairs(inputs, layer), ...chain(layer)];
const writing = (layer: Knot[], outputs: Knot[]) => [
  ...chain(layer),
  ...pairs(layer, outputs),
  ...pairs(outputs, layer.slice(1), "feedback"),
];

const manyToOne: Wire = (inputs, outputs) => {
  const layer = cells(inputs, 1);
  return [...reading(inputs, layer), ...pairs(layer.slice(-1), outputs(2, inputs.length - 1))];
};
const oneToMany: Wire = (inputs, outputs) => {
  const written = outputs(2);
  const layer = cells(written, 1);
  return [...pairs(inputs, layer), ...writing(layer, written)];
};
const manyToMany: Wire = (inputs, outputs) => {
  const layer = cells(inputs, 1);
  return [...reading(inputs, layer), ...pairs(layer, outputs(2))];
};
const encoderDecoder: Wire = (inputs, outputs) => {
  const written = outputs(2, inputs.length);
  const [encoder, decoder] = [cells(inputs, 1), cells(written, 1, "second")];
  return [...reading(inputs, encoder), ...pairs(encoder.slice(-1), decoder), ...writing(decoder, written)];
};
const stacked: Wire = (inputs, outputs) => {
  const [lower, upper] = [cells(inputs, 1), cells(inputs, 2, "second")];
  return [...reading(inputs, lower), ...reading(lower, upper), ...pairs(upper, outputs(3))];
};
const bidirectional: Wire = (inputs, outputs) => {
  const [forward, backward, answers] = [cells(inputs, 1), cells(inputs, 2, "second"), outputs(3)];
  return [
    ...reading(inputs, forward),
    ...pairs(inputs, backward, "around"),
    ...chain([...backward].reverse()),
    ...pairs(forward, answers, "around"),
    ...pairs(backward, answers),
  ];
};

function wiring(id: string, name: Phrase, job: Phrase, inputs: Phrase, outputs: Phrase, wire: Wire): Wiring {
  return { id, name, job, inputs, outputs, wire };
}

export const WIRINGS = [
  wiring("many-to-one", t.manyToOne, t.manyToOneJob, t.review, t.verdict, manyToOne),
  wiring("one-to-many", t.oneToMany, t.oneToManyJob, t.start, t.written, oneToMany),
  wiring("encoder-decoder", t.encoderDecoder, t.encoderDecoderJob, t.digits, t.spoken, encoderDecoder),
  wiring("many-to-many", t.manyToMany, t.manyToManyJob, t.syllables, t.tags, manyToMany),
  wiring("stacked", t.stacked, t.stackedJob, t.syllables, t.tags, stacked),
  wiring("bidirectional", t.bidirectional, t.bidirectionalJob, t.syllables, t.tags, bidirectional),
];

export function graphOf({ inputs, outputs, wire }: Wiring): { knots: Knot[]; links: Link[] } {
  const line = (labels: Phrase, role: Knot["role"], row: number, first = 0): Knot[] =>
    labels()
      .split(",")
      .map((label, n) => ({ role, column: first + n, row, label }));
  const links = wire(line(inputs, "input", 0), (row, first) => line(outputs, "output", row, first));
  return { links, knots: [...new Set(links.flatMap(({ from, to }) => [from, to]))] };
}

/** The knot, and everything from which arrows lead to it. */
export function upstream(knot: Knot, links: Link[]): Set<Knot> {
  const found = new Set([knot]);
  for (const reached of found) for (const { from, to } of links) if (to === reached) found.add(from);
  return found;
}
