/** The belt, unrolled along a sentence. Each word's value drops on to it as a layer, as thick as it is large. */

import { type Pointing, pointable } from "../../figures/stepper/moment";
import { Pipe, Valve } from "../../figures/stepper/plumbing";
import { names } from "../../figures/stepper/strings";
import type { Position } from "../../figures/stepper/Transport";
import { type Lane, type Layout, Sheet, Slot } from "../../figures/unrolled/Sheet";
import { Word, wordReach } from "../../figures/unrolled/Word";
import type { BeltWord, Tour } from "../../generated/labs";
import { tenths } from "../../platform/ui/format";
import { t } from "./strings";
import "../../figures/stepper/diagram.css";

type Lanes = "word" | "i" | "belt" | "floor" | "o" | "said";
type ColumnProps = { tour: Tour; index: number; step: number; layout: Layout<Lanes>; pointing: Pointing };

export const isOpen = (gate: number): boolean => gate > 0.5;

export function labelsOf({ changes, words }: Tour): string[] {
  return (changes ? t.twoNumbers : t.oneNumber)()
    .split("|")
    .map((label, index) => String(words[index].digit ?? label));
}

function lanesOf({ valves }: Tour): Record<Lanes, Lane> {
  const named = (valve: "i" | "o") =>
    valves.includes(valve) ? { name: `${names[valve]()} ${valve}`, meaning: t[`${valve}Rule`](), tone: valve } : {};
  const forgets = valves.includes("f") && { name: `${names.f()} f`, meaning: t.fRule(), tone: "f" };
  return {
    word: { wide: 29, upright: 46, name: t.word(), meaning: t.itsValue() },
    i: { wide: 80, upright: 110, ...named("i"), short: "i" },
    belt: { wide: 172, upright: 180, name: t.beltLane(), meaning: names.c(), tone: "c" },
    floor: { wide: 192, upright: 216 },
    ...(forgets && { f: { wide: 126, upright: 140, ...forgets, short: "f" } }),
    o: { wide: 228, upright: 246, ...named("o"), short: "o" },
    said: { wide: 274, upright: 298, name: t.said(), meaning: t.saidMeaning(), tone: "h" },
  };
}

/** The pipes, valves and cargo of one word, in the coordinates (along, across). */
function Plumbing({ tour, index, step, layout, pointing }: ColumnProps) {
  const { lanes, pitch, upright } = layout;
  const read = index < step;
  const word: Partial<BeltWord> = read ? tour.words[index] : {};
  const { cargo = [], c = 0, i = 0, o = 0 } = word;
  const { candidate } = tour.words[index];
  const scale = upright ? 44 : 50;
  const [start, end] = [-pitch / 2, pitch / 2];
  const [chute, sluice, mouth] = [upright ? 0 : -8, start + (upright ? 5 : 12), lanes.i + 16];
  const outlet = upright ? 8 : 14;
  const size = upright ? 0.62 : 0.72;
  const current = index === Math.max(step - 1, 0);

  // A valve that is not fitted is a pipe that is always open, so it has a value too.
  const passage = (gate: "i" | "f" | "o") => ({
    class: `tone-${gate}`,
    ...(current && { ...pointable(pointing, gate), "data-testid": `gate-${gate}`, "data-value": word[gate] }),
  });
  const valve = (gate: "i" | "f" | "o", along: number, across: number) =>
    tour.valves.includes(gate) && (
      <g transform={`translate(${along} ${across}) scale(${size})`} class={read ? "" : "ahead"}>
        <Valve x={0} y={0} open={word[gate]} upright={gate !== "f"} bore={gate === "f" ? scale / size : undefined} />
      </g>
    );
  const pipe = (along: number, from: number, to: number, value: number, tone: string) => (
    <g transform={`translate(${along} ${from}) scale(${size})`}>
      <rect class="sheet-idle" x="-13" width="26" height={(to - from) / size} />
      <Pipe d={`M0 0V${(to - from) / size}`} value={value} tone={tone} />
    </g>
  );
  const layers = (parts: number[], from: number, to: number) =>
    parts.map((part, source) => {
      const left = source === index ? chute - 7 : from;
      const top = lanes.floor - scale * parts.slice(0, source + 1).reduce((sum, one) => sum + one);
      const earlier = tour.words.slice(0, source).some(({ digit }) => digit !== null);
      const look =
        tour.words[source].digit === null
          ? `tour-cargo ${source % 2 ? "odd" : ""}`
          : `tour-cargo starred ${earlier ? "second" : ""}`;
      return <rect key={source} class={look} x={left} y={top} width={to - left} height={scale * part} />;
    });

  return (
    <>
      <g class="tone-candidate" {...(current && pointable(pointing, "candidate"))}>
        {pipe(chute, lanes.word + wordReach(layout), lanes.i, candidate, "candidate")}
      </g>
      <g {...passage("i")}>
        {pipe(chute, lanes.i, mouth, i * candidate, "candidate")}
        <path
          class="tour-fall"
          d={`M${chute} ${mouth}V${lanes.floor - scale * c}`}
          stroke-width={i * candidate * 18 * size}
        />
        {valve("i", chute, lanes.i)}
      </g>
      <g {...passage("o")}>
        {pipe(outlet, lanes.floor + 11, lanes.o, c, "c")}
        {pipe(outlet, lanes.o, lanes.said - (upright ? 26 : 18), o * c, "c")}
        {valve("o", outlet, lanes.o)}
      </g>
      <g class="tone-c" {...(current && pointable(pointing, "c"))}>
        {read && index > 0 && layers(tour.words[index - 1].cargo, start - 0.5, sluice)}
        {layers(cargo, sluice - 0.5, end)}
      </g>
      <g {...passage("f")}>
        <rect class="tour-belt" x={start} y={lanes.floor} width={pitch + 0.5} height="11" />
        <path
          class="tour-rollers"
          d={`M${start + pitch / 12} ${lanes.floor + 5.5}H${end}`}
          stroke-dasharray={`0 ${pitch / 6}`}
        />
        {valve("f", sluice, lanes.floor - scale / 2)}
      </g>
    </>
  );
}

/** What the belt holds after this word, and what the cell says. */
function Readings({ tour, index, step, layout }: ColumnProps) {
  const { at, lanes, upright } = layout;
  const { c, h, said } = tour.words[index];
  const read = index < step;
  const last = index === tour.words.length - 1;
  const [x, y] = at(upright ? 8 : 14, lanes.said);
  const [loadX, loadY] = upright ? at(18, lanes.floor - 44 * c - 15) : at(28, lanes.floor - 50 * c - 7);
  const verdict = !read || !last ? "" : said === tour.target ? "good" : "error";
  const shown = index === Math.max(step - 1, 0) && { "data-testid": "state-h", "data-value": read ? h : 0 };
  return (
    <>
      <text class="net-value tone-c" x={loadX} y={loadY}>
        {read && tenths(c)}
      </text>
      <g
        class={`tour-said ${verdict && `final tone-${verdict}`} ${read ? "" : "ahead"}`}
        transform={`translate(${x} ${y})`}
        {...shown}
      >
        <rect x={upright ? -29 : -38} y="-17" width={upright ? 58 : 76} height="34" rx="17" />
        <text dy="0.35em">
          {read && (said ? t.locker({ number: said }) : "…")}
          {{ "": "", good: " ✓", error: " ✗" }[verdict]}
        </text>
      </g>
    </>
  );
}

export function BeltDiagram({ tour, step, onStep, pointing }: Position & { tour: Tour; pointing: Pointing }) {
  const labels = labelsOf(tour);
  return (
    <Sheet
      label={t.diagram()}
      steps={labels.length}
      lanes={lanesOf(tour)}
      depth={297}
      uprightPitch={66}
      pointed={pointing.value !== null}
    >
      {(layout) =>
        tour.words.map(({ candidate, digit }, index) => {
          const column = { tour, index, step, layout, pointing };
          return (
            <Slot key={index} layout={layout} step={index} now={index === step - 1} onPick={() => onStep(index + 1)}>
              <g transform={layout.shapes}>
                <Plumbing {...column} />
              </g>
              <Word layout={layout} word={labels[index]} number={tenths(candidate)} starred={digit !== null} />
              <Readings {...column} />
            </Slot>
          );
        })
      }
    </Sheet>
  );
}
