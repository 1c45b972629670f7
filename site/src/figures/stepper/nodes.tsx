/** The parts that network diagrams are made of: nodes that hold a number, and the arrows between them. */
import { fixed } from "../../platform/ui/format";
import "./nodes.css";

export type Point = [x: number, y: number];

/** A value as paint: blue if positive, orange if negative, and deeper the further from 0. */
export function paint(value: number, deepest = 38): string {
  const depth = Math.round(Math.min(Math.abs(value), 1) * deepest);
  return `color-mix(in srgb, var(--${value < 0 ? "negative" : "c"}) ${depth}%, var(--card))`;
}

type NodeProps = { at: Point; r: number; value: number; round?: boolean; show?: (value: number) => string };

/** A round node is a neuron, and is painted by its value. A square one only holds a number. */
export function Node({ at: [x, y], r, value, round, show = fixed }: NodeProps) {
  return (
    <g class="net-node" transform={`translate(${x} ${y})`}>
      {round ? (
        <circle r={r} style={{ fill: paint(value) }} />
      ) : (
        <rect x={-r} y={-15} width={2 * r} height={30} rx="7" />
      )}
      <text dy="0.35em">{show(value)}</text>
    </g>
  );
}

/** How thick to draw a connection of this weight. */
export const thickness = (weight: number): number => 1 + 1.8 * Math.min(Math.abs(weight), 3);

/** A straight arrow. With `d` its shaft is that path, and `from` only aims the head. */
export function Edge({ from, to, weight = 0.3, d }: { from: Point; to: Point; weight?: number; d?: string }) {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const width = thickness(weight);
  const head = 6 + width;
  const neck = `${to[0] - head * Math.cos(angle)} ${to[1] - head * Math.sin(angle)}`;
  return (
    <g class={weight === 0 ? "net-edge cut" : "net-edge"}>
      <path class="net-shaft" d={`${d ?? `M${from.join(" ")}`}L${neck}`} stroke-width={width} />
      <path
        d={`M0 0l${-head} ${-head * 0.55}v${head * 1.1}z`}
        transform={`translate(${to.join(" ")}) rotate(${(angle * 180) / Math.PI})`}
      />
    </g>
  );
}

type NameProps = {
  at: Point;
  name: string;
  sub?: string | number;
  value?: number;
  digits?: number;
  anchor?: "start" | "end";
};

/** A symbol, perhaps with its value. */
export function Name({ at: [x, y], name, sub, value, digits = 1, anchor }: NameProps) {
  return (
    <text x={x} y={y} text-anchor={anchor}>
      <tspan class="net-symbol">{name}</tspan>
      {sub !== undefined && (
        <tspan class="net-sub" dy="4" font-style={typeof sub === "string" ? "italic" : undefined}>
          {sub}
        </tspan>
      )}
      {value !== undefined && (
        <tspan class="net-value" dx="5" dy={sub === undefined ? 0 : -4}>
          {fixed(value, digits)}
        </tspan>
      )}
    </text>
  );
}
