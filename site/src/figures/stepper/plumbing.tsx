/** The parts that cell diagrams are made of. A pipe's flow is as thick as its value, and a valve as open as its gate. */
import type { Point } from "./nodes";
import "./diagram.css";

type At = { x: number; y: number };
type ValveProps = At & { open?: number; upright?: boolean; bore?: number; scale?: number };
type ConveyorProps = At & { length: number; width: number; gap: number; upright?: boolean };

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

/** A belt from (x, y) on its rollers, which stand `gap` apart. */
export function Conveyor({ x, y, length, width, gap, upright }: ConveyorProps) {
  return (
    <g class="conveyor tone-c" transform={`translate(${x} ${y}) rotate(${upright ? 90 : 0})`}>
      <rect y={-width / 2} width={length} height={width} />
      <path d={`M${gap / 2} 0H${length}`} stroke-width={0.45 * width} stroke-dasharray={`0 ${gap}`} />
    </g>
  );
}

/** Two jaws that close on the pipe. `upright` is for a pipe that runs up or down. */
export function Valve({ x, y, open = 0.5, upright, bore = BORE, scale = 1 }: ValveProps) {
  const reach = bore / 2 + JAW;
  return (
    <g class="valve" transform={`translate(${x} ${y}) scale(${scale}) rotate(${upright ? 90 : 0})`}>
      <rect class="valve-body" x="-13" y={-reach - 4} width="26" height={2 * reach + 8} rx="7" />
      {[0, 180].map((turn) => (
        <g key={turn} transform={`rotate(${turn}) translate(0 ${-reach})`}>
          <path class="valve-jaw" d="M-8 0h16v1h-16z" style={{ transform: `scaleY(${reach - (open * bore) / 2})` }} />
        </g>
      ))}
    </g>
  );
}

export function Junction({ x, y, sign }: At & { sign: "+" | "tanh" }) {
  const [width, height, fontSize] = sign === "+" ? [34, 34, 24] : [54, 26, 14];
  return (
    <g class="junction" transform={`translate(${x} ${y})`} font-size={fontSize}>
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="17" />
      <text dy="0.35em">{sign}</text>
    </g>
  );
}

/** A thin line that feeds several layers from below. Each tap rises from it to a point. */
export function Feed({ d, y, taps }: { d: string; y: number; taps: Point[] }) {
  return (
    <g class="feed">
      <path d={d + taps.map(([x, top]) => `M${x} ${y}V${top}m-3.5 5l3.5-5 3.5 5`).join("")} />
      {taps.map(([x]) => (
        <circle key={x} cx={x} cy={y} r="2.6" />
      ))}
    </g>
  );
}

export const Arrow = ({ x, y, down }: At & { down?: boolean }) => (
  <path class="arrow" d="M0-16l14 16-14 16z" transform={`translate(${x} ${y}) rotate(${down ? 90 : 0})`} />
);
