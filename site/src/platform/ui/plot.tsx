/** Scales and grid lines for a lesson's own SVG, drawn at its real size inside a `.plot`. */
import { useSignal } from "@preact/signals";
import { brief } from "./format";
import "./plot.css";

export type Scale = (value: number) => number;

/** Without rounding noise: 0.3, not 0.30000000000000004. */
export const tidy = (value: number): number => Number(value.toPrecision(14));

export const linear =
  (from: number, to: number, fromPixel: number, toPixel: number): Scale =>
  (value) =>
    fromPixel + ((value - from) / (to - from || 1)) * (toPixel - fromPixel);

export const pathOf = (values: number[], x: Scale, y: Scale): string =>
  values.map((value, index) => `${index ? "L" : "M"}${x(index).toFixed(1)} ${y(value).toFixed(1)}`).join("");

/** Round ticks that enclose `values`, and the scale that spreads them from `bottom` up to `top`. */
export function valueAxis(values: number[], bottom: number, top: number) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / gap);
  const ticks = Array.from({ length: Math.ceil(most / gap) - first + 1 }, (_, n) => tidy((first + n) * gap));
  const [min, max] = [ticks[0], ticks[ticks.length - 1]];
  return { ticks, min, max, y: linear(min, max, bottom, top) };
}

/** An axis from 0 with room to drag into, up to ±`limit`. It stands still while a handle is gripped. */
export function useDragAxis(values: number[], bottom: number, top: number, limit: number) {
  const held = useSignal<number[] | null>(null);
  const { ticks, min, max, y } = valueAxis([0, 1, ...(held.value ?? values).map((value) => value * 1.1)], bottom, top);
  const handle = {
    axis: "y" as const,
    min: Math.max(min, -limit),
    max: Math.min(max, limit),
    step: 10 ** Math.floor(Math.log10((max - min) / 12)),
    pixelsPerUnit: y(0) - y(1),
    onGrip: (gripped: boolean) => (held.value = gripped ? values : null),
  };
  return { ticks, y, handle };
}

type GridProps = { ticks: number[]; y: Scale; left: number; right: number; show?: (value: number) => string };

export function Grid({ ticks, y, left, right, show = brief }: GridProps) {
  return (
    <g class="plot-grid">
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line x1={left} x2={right} class={tick === 0 ? "plot-zero" : undefined} />
          <text x={left - 6} dy="0.35em">
            {show(tick)}
          </text>
        </g>
      ))}
    </g>
  );
}

/** The room that a grid's labels need on its left. */
export const gridMargin = (ticks: number[], show: (value: number) => string = brief): number =>
  12 + 7 * Math.max(...ticks.map((tick) => show(tick).length));

/** Numbers along the foot of a drawing, which stands at `y`, and perhaps a title beneath them. */
export function XAxis({ ticks, x, y, title }: { ticks: number[]; x: Scale; y: number; title?: string }) {
  return (
    <g transform={`translate(0 ${y + 19})`}>
      {ticks.map((tick) => (
        <text key={tick} x={x(tick)}>
          {brief(tick)}
        </text>
      ))}
      {title && (
        <text x="50%" y={18}>
          {title}
        </text>
      )}
    </g>
  );
}
