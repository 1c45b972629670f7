/** A sentence read from the top down. Each word flows into a memory as a band, as wide as what is left of it. */
import type { ComponentChildren } from "preact";
import { charactersOf } from "../../figures/stepper/characters";
import { Valve } from "../../figures/stepper/plumbing";
import type { Stream, Streams } from "../../generated/labs";
import { percent } from "../../platform/ui/format";
import { t } from "./strings";
import "../../figures/stepper/diagram.css";

const [WIDTH, HEIGHT, TOP, DEPTH, CHIP] = [340, 404, 26, 324, 88];
const INFLOW = 26; // the thickness of a value of 1, where it leaves its word

/** A memory runs down along `wall`. Words enter it from `mouth`, and a value of 1 is `scale` wide. */
type Channel = { mouth: number; wall: number; scale: number; pitch: number };
type Memory = { cell: "rnn" | "lstm"; stream: Stream; valves?: boolean; keep?: number };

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

type FlowProps = Memory & { streams: Streams; channel: Channel; labels?: number[]; backward?: boolean };

function Flow({ cell, stream, valves, keep, streams: { values, mark }, channel, labels, backward }: FlowProps) {
  const { wall, pitch, scale } = channel;
  const mouth = channel.mouth + (valves ? 20 : 0);
  const look = (word: number) => `why-band ${word === mark ? "marked" : word % 2 ? "odd" : ""}`;
  return (
    <g class={`why-flow tone-${cell}`}>
      <g class="why-bands">
        {cell === "lstm" && (
          <>
            <rect class="why-belt" x={wall} y={TOP} width="9" height={DEPTH} rx="4.5" />
            <path class="why-rollers" d={`M${wall + 4.5} ${TOP + 5}v${DEPTH - 8}`} />
          </>
        )}
        {values.map((value, word) => (
          <g key={word} class={look(word)}>
            <path d={band(stream, word, INFLOW * value * stream.gates[word], { ...channel, mouth })} />
            {valves && (
              <path d={`M${channel.mouth} ${rowAt(word, pitch) - (INFLOW * value) / 2}h20v${INFLOW * value}h-20z`} />
            )}
          </g>
        ))}
      </g>
      {valves &&
        stream.gates.map((open, word) => (
          <g
            key={word}
            class="why-valve"
            style={{ "--open": open }}
            data-testid="valve"
            data-value={open}
            transform={`translate(${mouth} ${rowAt(word, pitch)}) scale(${Math.min(0.56, pitch / 68)})`}
          >
            <Valve x={0} y={0} open={open} bore={26} />
          </g>
        ))}
      {keep !== undefined &&
        stream.layers.slice(mark, -1).map((parts, n) => {
          const width = scale * parts[mark] + 8;
          return (
            <g
              key={n}
              class="why-sluice tone-f"
              transform={`translate(${wall - width} ${rowAt(mark + n, pitch) + 0.6 * pitch})`}
            >
              <rect width={width} height="7" rx="3.5" />
              <rect width={7 + (width - 8) * (1 - keep)} height="7" rx="3.5" />
            </g>
          );
        })}
      {labels?.map(
        (part, row) =>
          row >= mark && (
            <text
              key={row}
              class={row === (backward ? mark : values.length - 1) ? "why-share arrived" : "why-share"}
              x={wall + 33}
              y={rowAt(row, pitch) + 0.45 * pitch}
            >
              {share(part)}
            </text>
          ),
      )}
    </g>
  );
}

/** The gradient, as it climbs from the answer to the marked word. */
function Signal({ streams: { back, mark }, channel }: { streams: Streams; channel: Channel }) {
  const { wall, pitch, scale } = channel;
  const points = back.map((part, row) => [wall - part * scale * 0.7, rowAt(row, pitch) + 0.6 * pitch]).slice(mark);
  return (
    <g class="why-signal tone-r">
      <path d={`M${wall} ${points[0][1]}H${points[0][0]}${curves(points).join("")}H${wall}Z`} />
      <path class="why-chevron" d={`M${wall - scale * 0.22 - 12} ${TOP + DEPTH - 9}l12-12 12 12`} />
    </g>
  );
}

type WordsProps = { streams: Streams; pitch: number; star: boolean; pressed?: boolean[]; onPress?(word: number): void };

function Words({ streams: { words, mark }, pitch, star, pressed, onPress }: WordsProps) {
  const height = Math.min(pitch - 5, 32);
  return words.map((word, row) => {
    const letters = charactersOf(word);
    const room = /^[ -~]*$/.test(word) ? 9 : 5;
    const shown = letters.length > room ? `${letters.slice(0, room - 1).join("")}…` : word;
    const button = onPress && {
      role: "button" as const,
      tabindex: 0,
      "aria-label": word,
      "aria-pressed": pressed?.[row],
      onClick: () => onPress(row),
      onKeyDown: (event: KeyboardEvent) => {
        if (event.key !== " " && event.key !== "Enter") return;
        event.preventDefault();
        onPress(row);
      },
    };
    return (
      <g
        key={row}
        class={row === mark ? "why-word marked" : "why-word"}
        transform={`translate(0 ${rowAt(row, pitch)})`}
        {...button}
      >
        <rect class="why-reach" y={-pitch / 2} width={CHIP + 34} height={pitch} />
        <rect y={-height / 2} width={CHIP} height={height} rx="8" />
        <text x={CHIP / 2} dy="0.35em">
          {shown}
        </text>
        {star && row === mark && (
          <text class="why-star" x="3" y={5 - height / 2}>
            ★
          </text>
        )}
      </g>
    );
  });
}

function Heading({ x, tone, children }: { x: number; tone: string; children: ComponentChildren }) {
  return (
    <text class={`why-heading tone-${tone}`} x={x} y="13">
      {children}
    </text>
  );
}

function Answer({ said, target, x }: { said: number; target: number; x: number }) {
  return (
    <g
      class={`why-answer tone-${said === target ? "good" : "error"}`}
      transform={`translate(${x} ${TOP + DEPTH + 32})`}
      data-testid="said"
      data-value={said}
    >
      <path d="M-8-17l8-9 8 9z" />
      <rect x="-58" y="-18" width="116" height="36" rx="18" />
      <text dy="0.35em">{(said === target ? t.right : t.wrong)({ said })}</text>
    </g>
  );
}

function Left({ cell, stream, x }: Memory & { x: number }) {
  const left = stream.left[stream.left.length - 1];
  return (
    <text class={`why-left tone-${cell}`} x={x} y={TOP + DEPTH + 40} data-testid={`left-${cell}`} data-value={left}>
      {share(left)}
    </text>
  );
}

type Props = Memory & {
  streams: Streams;
  /** Puts the RNN on the other side of the words. */
  beside?: boolean;
  /** Shows the gradient in place of the memory. */
  backward?: boolean;
  /** A cell that learns has no ★, and lets in more at first. */
  learned?: boolean;
  onPress?(word: number): void;
};

export function Picture({ streams, beside, backward, learned, onPress, ...memory }: Props) {
  const { words, rnn, back, target } = streams;
  const { cell, stream } = memory;
  const pitch = DEPTH / words.length;
  const left = beside ? (WIDTH - CHIP) / 2 : 8;
  const channel = {
    mouth: left + CHIP,
    wall: beside ? WIDTH - 10 : 284,
    scale: learned ? 42 : beside ? 96 : 104,
    pitch,
  };
  const labels = backward ? back : beside || learned ? undefined : stream.left;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing with buttons in it, not a form's fieldset
    <svg
      class={backward ? "why-picture backward" : "why-picture"}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="group"
      aria-label={t.picture()}
      data-testid="picture"
    >
      <Flow {...memory} {...{ streams, channel, labels, backward }} />
      {labels && (
        <text class="why-caption" x={channel.wall + 33} y={rowAt(streams.mark, pitch) - 4}>
          {t.amount()}
        </text>
      )}
      {backward && <Signal {...{ streams, channel }} />}
      <Heading x={channel.wall - 46} tone={backward ? "r" : cell}>
        {backward ? t.signal() : t[cell]()}
      </Heading>
      {beside ? (
        <>
          <Flow cell="rnn" stream={rnn} streams={streams} channel={{ ...channel, mouth: left, wall: 6 }} />
          <Heading x={56} tone="rnn">
            {t.rnn()}
          </Heading>
          <Left cell="rnn" stream={rnn} x={50} />
          <text class="why-caption" x={WIDTH / 2} y={TOP + DEPTH + 34}>
            ← {t.left()} →
          </text>
          <Left {...memory} x={WIDTH - 46} />
        </>
      ) : (
        <Answer said={stream.said} target={target} x={channel.wall - 30} />
      )}
      <g class="why-words" style={{ transform: `translateX(${left}px)` }}>
        <Words {...{ streams, pitch, onPress }} star={!learned} pressed={stream.gates.map((open) => open > 0.5)} />
      </g>
    </svg>
  );
}
