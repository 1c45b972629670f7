/** The belt, unrolled along a sentence. Each word's value drops on to it as a layer, as thick as it is large. */

import { Conveyor, Pipe, Valve } from "../../figures/stepper/plumbing";
import { pointable } from "../../figures/stepper/pointing";
import { names } from "../../figures/stepper/strings";
import type { Position } from "../../figures/stepper/Transport";
import { type Lane, type Layout, Sheet } from "../../figures/unrolled/Sheet";
import { Word, wordReach } from "../../figures/unrolled/Word";
import type { BeltWord, Tour } from "../../generated/labs";
import { tenths } from "../../platform/ui/format";
import { t } from "./strings";

type Lanes = "word" | "i" | "f" | "belt" | "floor" | "o" | "said";
type ColumnProps = { tour: Tour; index: number; step: number; layout: Layout<Lanes> };

export function labelsOf({ changes, words }: Tour): string[] {
  return (changes ? t.twoNumbers : t.oneNumber)()
    .split("|")
    .map((label, index) => String(words[index].digit ?? label));
}

function lanesOf({ valves }: Tour): Record<Lanes, Lane> {
  const named = (gate: "i" | "f" | "o") =>
    valves.includes(gate) && { name: `${names[gate]()} ${gate}`, short: gate, meaning: t[`${gate}Rule`](), tone: gate };
  return {
    word: { wide: 29, upright: 46, name: t.word(), meaning: t.itsValue() },
    i: { wide: 80, upright: 110, ...named("i") },
    f: { wide: 126, upright: 140, ...named("f") },
    belt: { wide: 172, upright: 180, name: t.beltLane(), meaning: names.c(), tone: "c" },
    floor: { wide: 192, upright: 216 },
    o: { wide: 228, upright: 246, ...named("o") },
    said: { wide: 274, upright: 298, name: t.said(), meaning: t.saidMeaning(), tone: "h" },
  };
}

/** How thick a value of 1 lies on the belt, how large pipes are, and where along a step they and the f valve stand. */
const sizesOf = ({ upright }: Layout) =>
  upright
    ? { scale: 44, size: 0.62, chute: 0, outlet: 8, sluice: 5 }
    : { scale: 50, size: 0.72, chute: -8, outlet: 14, sluice: 12 };

/** The pipes, valves and cargo of one word, in the coordinates (along, across). */
function Plumbing({ tour, index, step, layout }: ColumnProps) {
  const { lanes, pitch, upright } = layout;
  const read = index < step;
  const word: Partial<BeltWord> = read ? tour.words[index] : {};
  const { cargo = [], c = 0, i = 0, o = 0 } = word;
  const { candidate } = tour.words[index];
  const { scale, size, chute, outlet, ...sizes } = sizesOf(layout);
  const [start, end, sluice, mouth] = [-pitch / 2, pitch / 2, sizes.sluice - pitch / 2, lanes.i + 16];
  const fall = i * candidate * 18 * size;
  const current = index === Math.max(step - 1, 0);

  const part = (name: string) => ({ class: `tone-${name}`, ...(current && pointable(name)) });
  // A valve that is not fitted is a pipe that is always open, so it has a value too.
  const passage = (gate: "i" | "f" | "o") => ({
    ...part(gate),
    ...(current && { "data-testid": `gate-${gate}`, "data-value": word[gate] }),
  });
  const valve = (gate: "i" | "f" | "o", x: number, y: number) => {
    const fit = gate === "f" ? { bore: scale / size } : { upright: true };
    const fitted = tour.valves.includes(gate);
    return <g class={read ? "" : "ahead"}>{fitted && <Valve x={x} y={y} scale={size} open={word[gate]} {...fit} />}</g>;
  };
  const pipe = (along: number, from: number, to: number, value: number, tone: string) => (
    <g transform={`translate(${along} ${from}) scale(${size})`}>
      <rect fill="transparent" x="-13" width="26" height={(to - from) / size} />
      <Pipe d={`M0 0V${(to - from) / size}`} value={value} tone={tone} />
    </g>
  );
  const layers = (parts: number[], from: number, to: number) =>
    parts.map((part, source) => {
      const left = source === index ? chute - 7 : from;
      const top = lanes.floor - scale * parts.slice(0, source + 1).reduce((sum, one) => sum + one);
      const isDigit = ({ digit }: BeltWord) => digit !== null;
      const second = tour.words.slice(0, source).some(isDigit);
      const depth = isDigit(tour.words[source]) ? (second ? 65 : 100) : source % 2 ? 20 : 32;
      const look = { class: "tour-cargo", style: { "--depth": `${depth}%` } };
      return <rect key={source} {...look} x={left} y={top} width={to - left} height={scale * part} />;
    });

  return (
    <g transform={layout.shapes}>
      <g {...part("candidate")}>{pipe(chute, lanes.word + wordReach(layout), lanes.i, candidate, "candidate")}</g>
      <g {...passage("i")}>
        {pipe(chute, lanes.i, mouth, i * candidate, "candidate")}
        <path stroke="var(--candidate)" stroke-width={fall} d={`M${chute} ${mouth}V${lanes.floor - scale * c}`} />
        {valve("i", chute, lanes.i)}
      </g>
      <g {...passage("o")}>
        {pipe(outlet, lanes.floor + 11, lanes.o, c, "c")}
        {pipe(outlet, lanes.o, lanes.said - (upright ? 26 : 18), o * c, "c")}
        {valve("o", outlet, lanes.o)}
      </g>
      <g {...part("c")}>
        {read && index > 0 && layers(tour.words[index - 1].cargo, start - 0.5, sluice)}
        {layers(cargo, sluice - 0.5, end)}
      </g>
      <g {...passage("f")}>
        <Conveyor x={start} y={lanes.floor + 5.5} length={pitch + 0.5} width={11} gap={pitch / 6} />
        {valve("f", sluice, lanes.floor - scale / 2)}
      </g>
    </g>
  );
}

/** What the belt holds after this word, and what the cell says. */
function Readings({ tour, index, step, layout }: ColumnProps) {
  const { at, lanes, upright } = layout;
  const { scale, outlet } = sizesOf(layout);
  const { c, h, said } = tour.words[index];
  const [read, right] = [index < step, said === tour.target];
  const final = read && index === tour.words.length - 1;
  const look = final ? `final net-solid tone-${right ? "good" : "error"}` : read ? "" : "ahead";
  const load = upright ? at(18, lanes.floor - scale * c - 15) : at(28, lanes.floor - scale * c - 7);
  const shown = index === Math.max(step - 1, 0) && { "data-testid": "state-h", "data-value": read ? h : 0 };
  return (
    <>
      <text class="net-value tone-c" transform={`translate(${load})`}>
        {read && tenths(c)}
      </text>
      <g class={`tour-said ${look}`} transform={`translate(${at(outlet, lanes.said)})`} {...shown}>
        <rect x={upright ? -29 : -38} y="-17" width={upright ? 58 : 76} height="34" rx="17" />
        <text dy="0.35em">
          {read && (said ? t.locker({ number: said }) : "…")}
          {final && (right ? " ✓" : " ✗")}
        </text>
      </g>
    </>
  );
}

export function BeltDiagram({ tour, step, onStep }: Position & { tour: Tour }) {
  const labels = labelsOf(tour);
  const sheet = { label: t.diagram(), lanes: lanesOf(tour), depth: 297, uprightPitch: 66 };
  return (
    <Sheet {...sheet} steps={labels.length} now={step - 1} onPick={(index) => onStep(index + 1)}>
      {(layout, index) => {
        const { candidate, digit } = tour.words[index];
        return (
          <>
            <Plumbing {...{ tour, index, step, layout }} />
            <Word layout={layout} word={labels[index]} number={tenths(candidate)} starred={digit !== null} />
            <Readings {...{ tour, index, step, layout }} />
          </>
        );
      }}
    </Sheet>
  );
}
