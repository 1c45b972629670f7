/** The parts that network diagrams are made of: nodes that hold a number, and the arrows between them. */
import { fixed } from "../../platform/ui/format";
import "./nodes.css";

export type Point = [x: number, y: number];

/** A value as paint: blue if positive, orange if negative, and deeper the further from 0. */
export function paint(value: number): string {
  const depth = Math.round(Math.min(Math.abs(value), 1) * 38);
  return `color-mix(in srgb, var(--${value < 0 ? "negative" : "c"}) ${depth}%, var(--card))`;
}

type NodeProps = { at: Point; r: number; value: number; round?: boolean; blank?: boolean };

/** A round node is a neuron, and is painted by its value. A square one only holds a number. */
export function Node({ at: [x, y], r, value, round, blank }: NodeProps) {
  return (
    <g class="net-node" transform={`translate(${x} ${y})`}>
      {round ? (
        <circle r={r} style={{ fill: paint(value) }} />
      ) : (
        <rect x={-r} y={-15} width={2 * r} height={30} rx="7" />
      )}
      <text dy="0.35em">{!blank && fixed(value)}</text>
    </g>
  );
}

/** An arrow as thick as its weight. With `d` its shaft is that path, and `from` only aims the head. */
export function Edge({ from, to, weight = 0.3, d }: { from: Point; to: Point; weight?: number; d?: string }) {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const width = 1 + 1.8 * Math.min(Math.abs(weight), 3);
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

type NameProps = { at: Point; name?: string; sub?: string; value?: number; caption?: string };

/** Any of a symbol with its subscript, a value, and a few quiet words. */
export function Name({ at: [x, y], name, sub, value, caption }: NameProps) {
  return (
    <text x={x} y={y}>
      <tspan class="net-symbol">
        {name}
        <tspan font-size="0.68em" dy="3">
          {sub}
        </tspan>
      </tspan>
      <tspan class="net-value" dx={name ? 6 : 0} dy={sub ? -3 : 0}>
        {value !== undefined && fixed(value)}
      </tspan>
      <tspan class="net-caption" dx={name ? 8 : 0}>
        {caption}
      </tspan>
    </text>
  );
}
