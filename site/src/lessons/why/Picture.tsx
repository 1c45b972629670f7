/** A sentence read from the top down. Each word flows into a memory as a band, as wide as what is left of it. */
import { charactersOf } from "../../figures/stepper/characters";
import { Conveyor, Valve } from "../../figures/stepper/plumbing";
import { wordCard } from "../../figures/unrolled/Word";
import type { Stream, Streams } from "../../generated/labs";
import { percent } from "../../platform/ui/format";
import { type Scene, settings } from "./settings";
import { t } from "./strings";

const [WIDTH, HEIGHT, TOP, DEPTH, CHIP] = [340, 404, 26, 324, 88];
const INFLOW = 26; // the thickness of a value of 1, where it leaves its word

/** A memory runs down along `wall`. Words enter it from `mouth`, and a value of 1 is `scale` wide. */
type Channel = { mouth: number; wall: number; scale: number; pitch: number };
type Drawing = { streams: Streams; channel: Channel };

const rowAt = (row: number, pitch: number) => TOP + (row + 0.4) * pitch;
const sum = (parts: number[]) => parts.reduce((total, part) => total + part, 0);
/** What rounds to 0% need not be nothing. */
const share = (part: number) => (part > 1e-6 && part < 0.005 ? "<1%" : percent(part));

/** A smooth way through points [x, y] that are evenly spaced in y. It never swings past them. */
function curves(points: number[][]): string[] {
  const slope = (n: number) => {
    const [before, after] = [points[n][0] - points[n - 1]?.[0], points[n + 1]?.[0] - points[n][0]];
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  };
  return points.slice(1).map(([x, y], n) => {
    const [from, third] = [points[n], (y - points[n][1]) / 3];
    return `C${from[0] + slope(n) / 3} ${from[1] + third} ${x - slope(n + 1) / 3} ${y - third} ${x} ${y}`;
  });
}

/** From its word, round the corner, and down to the end. It always has the same points, so that it can morph. */
function band({ layers }: Stream, word: number, inflow: number, { mouth, wall, scale, pitch }: Channel): string {
  const [inward, y] = [Math.sign(mouth - wall) * scale, rowAt(word, pitch)];
  const edge = (count: number) =>
    layers.slice(word).map((parts, n) => [wall + inward * sum(parts.slice(0, count)), y + (n + 0.6) * pitch]);
  const [outer, inner] = [edge(word), edge(word + 1)];
  const [top, bottom] = [y - inflow / 2, y + inflow / 2];
  const corner = (x: number) => x + Math.sign(inward) * Math.min(Math.abs(mouth - x), 0.9 * pitch);
  const [[outerX, joined], [innerX]] = [outer[0], inner[0]];
  inner.reverse();
  return [
    `M${mouth} ${top}L${corner(outerX)} ${top}Q${outerX} ${top} ${outerX} ${joined}`,
    ...curves(outer),
    `L${inner[0].join(" ")}`,
    ...curves(inner),
    `Q${innerX} ${bottom} ${corner(innerX)} ${bottom}L${mouth} ${bottom}Z`,
  ].join("");
}

function Flow({ cell, valves, streams, channel }: Drawing & { cell: "rnn" | "lstm"; valves?: boolean }) {
  const { values, mark, [cell]: stream } = streams;
  const { wall, pitch } = channel;
  const mouth = channel.mouth + (valves ? 20 : 0);
  return (
    <g class={`why-flow tone-${cell}`}>
      {cell === "lstm" && <Conveyor upright x={wall + 4.5} y={TOP} length={DEPTH} width={9} gap={12} />}
      {values.map((value, word) => {
        const [y, open, thick] = [rowAt(word, pitch), stream.gates[word], INFLOW * value];
        return (
          <g key={word} class={`why-band ${word === mark ? "marked" : word % 2 ? "odd" : ""}`}>
            <path d={band(stream, word, thick * open, { ...channel, mouth })} />
            {valves && <path d={`M${channel.mouth} ${y - thick / 2}h20v${thick}h-20z`} />}
            {valves && (
              <g class="why-valve" style={{ "--open": open }} data-testid="valve" data-value={open}>
                <Valve x={mouth} y={y} open={open} bore={26} scale={Math.min(0.56, pitch / 68)} />
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The forget gate, across the marked word's band at every step. */
function Sluices({ streams: { lstm, mark }, channel: { wall, pitch, scale } }: Drawing) {
  return lstm.layers.slice(mark, -1).map((parts, n) => {
    const [width, y] = [scale * parts[mark] + 8, rowAt(mark + n + 0.6, pitch)];
    return (
      <g key={n} class="why-sluice tone-f" transform={`translate(${wall - width} ${y})`}>
        <rect width={width} height="7" rx="3.5" />
        <rect width={7 + (width - 8) * (1 - settings.keep.value)} height="7" rx="3.5" />
      </g>
    );
  });
}

/** What is left at each step from the marked word on. It stands out at the step where it `arrives`. */
function Shares({ parts, arrives, streams: { mark }, channel }: Drawing & { parts: number[]; arrives: number }) {
  return (
    <g class="why-shares" transform={`translate(${channel.wall + 33})`}>
      <text y={rowAt(mark, channel.pitch) - 4}>{t.amount()}</text>
      {parts.map((part, row) => (
        <text key={row} class={row === arrives ? "arrived" : undefined} y={rowAt(row + 0.45, channel.pitch)}>
          {row >= mark && share(part)}
        </text>
      ))}
    </g>
  );
}

/** The gradient, as it climbs from the answer to the marked word. */
function Signal({ streams: { back, mark }, channel }: Drawing) {
  const { wall, pitch, scale } = channel;
  const points = back.map((part, row) => [wall - part * scale * 0.7, rowAt(row + 0.6, pitch)]).slice(mark);
  return (
    <g class="why-signal tone-r">
      <path d={`M${wall} ${points[0][1]}H${points[0][0]}${curves(points).join("")}H${wall}Z`} />
      <path class="why-chevron" d={`M${wall - scale * 0.22 - 12} ${TOP + DEPTH - 9}l12-12 12 12`} />
    </g>
  );
}

type Press = { onPress?(word: number): void };

function Words({ streams, channel: { pitch }, star, onPress }: Drawing & Press & { star: boolean }) {
  const { words, mark, lstm } = streams;
  const height = Math.min(pitch - 5, 32);
  return words.map((word, row) => {
    const letters = charactersOf(word);
    const room = /^[ -~]*$/.test(word) ? 9 : 5;
    const action = onPress && { pressed: lstm.gates[row] > 0.5, run: () => onPress(row) };
    return (
      <g
        key={row}
        transform={`translate(0 ${rowAt(row, pitch)})`}
        aria-label={action && word}
        {...wordCard(row === mark, action)}
      >
        {/* A finger may land anywhere in the row, as far as the valve. */}
        <path fill="transparent" d={`M0 ${-pitch / 2}h${CHIP + 34}v${pitch}H0z`} />
        <rect y={-height / 2} width={CHIP} height={height} rx="8" />
        <text x={CHIP / 2} dy="0.35em" font-weight={row === mark ? 700 : undefined}>
          {letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : word}
        </text>
        <text x="3" y={5 - height / 2} font-size="16" fill="var(--mark)">
          {star && row === mark && "★"}
        </text>
      </g>
    );
  });
}

const heading = (x: number, tone: string, words: string) => (
  <text class={`net-value tone-${tone}`} x={x} y="13" font-size="13">
    {words}
  </text>
);

function Answer({ said, target, x }: { said: number; target: number; x: number }) {
  const look = `why-answer net-solid tone-${said === target ? "good" : "error"}`;
  return (
    <g
      class={look}
      transform={`translate(${x} ${TOP + DEPTH + 32})`}
      font-size="17"
      data-testid="said"
      data-value={said}
    >
      <path d="M-8-17l8-9 8 9z" />
      <rect x="-58" y="-18" width="116" height="36" rx="18" />
      <text dy="0.35em">{(said === target ? t.right : t.wrong)({ said })}</text>
    </g>
  );
}

/** The RNN on the other side of the words, and what each memory has left in the end. */
function Beside({ streams, channel }: Drawing) {
  const left = (cell: "rnn" | "lstm", x: number) => {
    const part = streams[cell].left.at(-1) ?? 0;
    return (
      <text class={`why-left tone-${cell}`} x={x} y={TOP + DEPTH + 40} data-testid={`left-${cell}`} data-value={part}>
        {share(part)}
      </text>
    );
  };
  return (
    <>
      <Flow cell="rnn" streams={streams} channel={{ ...channel, mouth: channel.mouth - CHIP, wall: 6 }} />
      {heading(56, "rnn", t.rnn())}
      {left("rnn", 50)}
      <text class="net-caption" x={WIDTH / 2} y={TOP + DEPTH + 34}>
        ← {t.left()} →
      </text>
      {left("lstm", WIDTH - 46)}
    </>
  );
}

export function Picture({ scene, streams, onPress }: Press & { scene: Scene; streams: Streams }) {
  const { words, mark, back, target } = streams;
  const [beside, backward, learned] = [scene === "own", scene === "back", scene === "learn"];
  const cell = scene === "paint" || backward ? "rnn" : "lstm";
  const left = beside ? (WIDTH - CHIP) / 2 : 8;
  // A cell that learns has no ★, and lets in more at first.
  const [wall, scale] = beside ? [WIDTH - 10, 96] : [284, learned ? 42 : 104];
  const drawing = { streams, channel: { mouth: left + CHIP, wall, scale, pitch: DEPTH / words.length } };
  const shares = backward ? { parts: back, arrives: mark } : { parts: streams[cell].left, arrives: words.length - 1 };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing with buttons in it, not a form's fieldset
    <svg
      class="net why-picture"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="group"
      aria-label={t.picture()}
      data-testid="picture"
    >
      <Flow {...drawing} cell={cell} valves={cell === "lstm" && scene !== "belt"} />
      {scene === "keep" && <Sluices {...drawing} />}
      {!beside && !learned && <Shares {...drawing} {...shares} />}
      {backward && <Signal {...drawing} />}
      {backward ? heading(wall - 46, "r", t.signal()) : heading(wall - 46, cell, t[cell]())}
      {beside ? <Beside {...drawing} /> : <Answer said={streams[cell].said} target={target} x={wall - 30} />}
      <g class="why-words" style={{ transform: `translateX(${left}px)` }}>
        <Words {...drawing} star={!learned} onPress={onPress} />
      </g>
    </svg>
  );
}
