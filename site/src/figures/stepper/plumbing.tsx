/** The parts that cell diagrams are made of. A pipe's flow is as thick as its value, and a valve as open as its gate. */
import type { ComponentChildren } from "preact";
import { fixed } from "../../platform/ui/format";

type At = { x: number; y: number };

type ValveProps = At & { open?: number; upright?: boolean; bore?: number };

const BORE = 22;
const JAW = 12;

export function Pipe({ d, value = 0, tone, belt }: { d: string; value?: number; tone: string; belt?: boolean }) {
  const size = Math.min(Math.abs(value), 1);
  return (
    <g class={`pipe tone-${tone}`}>
      {belt && <path class="belt-rollers" d={d} />}
      <path class="pipe-wall" d={d} />
      <path class="pipe-bore" d={d} />
      <path class={value < 0 ? "flow negative" : "flow"} d={d} style={{ strokeWidth: size * (BORE - 4) }} />
    </g>
  );
}

/** Two jaws that close on the pipe. `upright` is for a pipe that runs up or down. */
export function Valve({ x, y, open = 0.5, upright, bore = BORE }: ValveProps) {
  const reach = bore / 2 + JAW;
  return (
    <g class="valve" transform={`translate(${x} ${y}) rotate(${upright ? 90 : 0})`}>
      <rect class="valve-body" x="-13" y={-reach - 4} width="26" height={2 * reach + 8} rx="7" />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn}) translate(0 ${-reach})`}>
          <path class="valve-jaw" d="M-8 0h16v1h-16z" style={{ transform: `scaleY(${reach - (open * bore) / 2})` }} />
        </g>
      ))}
    </g>
  );
}

/** A layer of weights with its activation, and the value that comes out. */
export function Layer({
  x,
  y,
  width,
  symbol,
  activation,
  value,
}: At & { width: number; symbol: string; activation: string; value?: number }) {
  return (
    <g class="layer" transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y="-23" width={width} height="46" rx="9" />
      <text y="-3" class="layer-name">
        <tspan class="symbol">{symbol}</tspan>
        <tspan class="aside" dx="5">
          {activation}
        </tspan>
      </text>
      <text y="17" class="reading">
        {value === undefined ? "–" : fixed(value)}
      </text>
    </g>
  );
}

export function Junction({ x, y, children, wide }: At & { children: string; wide?: boolean }) {
  const half = wide ? 27 : 17;
  return (
    <g class={wide ? "junction wide" : "junction"} transform={`translate(${x} ${y})`}>
      <rect x={-half} y={wide ? -13 : -17} width={2 * half} height={wide ? 26 : 34} rx="17" />
      <text y={wide ? 5 : 8}>{children}</text>
    </g>
  );
}

/** A value after a `State` is set back on the baseline that its subscript left. */
export function Label({ x, y, value, children }: At & { value?: number; children?: ComponentChildren }) {
  return (
    <text x={x} y={y} class="label">
      {children}
      {value !== undefined && (
        <tspan class="reading" dx={children ? 6 : 0} dy={children ? -3 : 0}>
          {fixed(value)}
        </tspan>
      )}
    </text>
  );
}

export function State({ name, previous }: { name: string; previous?: boolean }) {
  return (
    <tspan class="symbol">
      {name}
      <tspan class="subscript" dy="3">
        {previous ? "t−1" : "t"}
      </tspan>
    </tspan>
  );
}

/** A thin line that feeds several layers from below. */
export function Feed({ d, y, taps }: { d: string; y: number; taps: [x: number, to: number][] }) {
  return (
    <g class="feed">
      <path d={d} />
      {taps.map(([x, to]) => (
        <path key={x} d={`M${x} ${y}V${to}m-3.5 5l3.5-5 3.5 5`} />
      ))}
      {taps.map(([x]) => (
        <circle key={x} cx={x} cy={y} r="2.6" />
      ))}
    </g>
  );
}

export const Arrow = ({ x, y, down }: At & { down?: boolean }) => (
  <path class="arrow" d="M0-16l14 16-14 16z" transform={`translate(${x} ${y}) rotate(${down ? 90 : 0})`} />
);
