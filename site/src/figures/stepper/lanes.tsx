/** The rows of the timeline. Each has a column for every step, and an axis that stays in view. */
import { useId } from "preact/hooks";
import { brief } from "../../platform/ui/format";
import { Legend, type LegendEntry } from "../../platform/ui/Legend";
import { t } from "./strings";

/** A `stairs` curve holds its value across each step; the others join the steps' centres. It begins at `start`. */
export type Curve = LegendEntry & { values: number[]; start?: number; stairs?: boolean };
export type Panel = { title: string; curves: Curve[] };
/** In pixels: one step, and all of them. */
type Grid = { column: number; width: number };

const PANEL = 84;
const STRIP = 15;
const SHADES = 8;

/** The path of a bar in the column of step `n`. A negative height rises. */
const bar = (column: number, n: number, y: number, height: number) =>
  `M${n * column + 1} ${y}h${column - 2}v${height.toFixed(1)}h${2 - column}z`;

function Head({ title, hint, legend }: { title: string; hint?: string; legend: LegendEntry[] }) {
  return (
    <div class="lane-head spread">
      <p class="chart-title">
        {title} <span class="hint">{hint}</span>
      </p>
      <Legend entries={legend} />
    </div>
  );
}

export function CurvePanel({ title, curves, column, width, step }: Panel & Grid & { step: number }) {
  const clip = useId();
  const all = curves.flatMap((curve) => [curve.start ?? 0, ...curve.values]);
  const [low, high] = [Math.floor(Math.min(0, ...all) + 0.05), Math.ceil(Math.max(1, ...all) - 0.05)];
  const ticks = [...new Set([high, 0, low])];
  const y = (value: number) => (8 + ((high - value) / (high - low)) * (PANEL - 16)).toFixed(1);
  const paths = curves.map(({ label, tone, dash, values, start = 0, stairs }) => {
    const moves = values.map((value, n) => (stairs ? `V${y(value)}h${column}` : `L${(n + 0.5) * column} ${y(value)}`));
    const stroke = { stroke: `var(--${tone})`, strokeWidth: stairs ? 3 : 1.75, strokeDasharray: dash?.join(" ") };
    return <path key={label} class="plot-line" d={`M0 ${y(start)}${moves.join("")}`} style={stroke} />;
  });
  return (
    <>
      <Head title={title} legend={curves} />
      <div class="lane" aria-hidden="true">
        <div class="lane-axis">
          {ticks.map((tick) => (
            <span key={tick} style={{ top: `${y(tick)}px` }}>
              {brief(tick)}
            </span>
          ))}
        </div>
        <svg width={width} height={PANEL} aria-hidden="true">
          <clipPath id={clip}>
            <rect width={step * column} height={PANEL} />
          </clipPath>
          <path stroke="var(--line)" d={ticks.map((tick) => `M0 ${y(tick)}H${width}`).join("")} />
          <g opacity="0.4">{paths}</g>
          <g clip-path={`url(#${clip})`}>{paths}</g>
        </svg>
      </div>
    </>
  );
}

export function GateStrip({ label, tone, values, column, width }: Curve & Grid) {
  return (
    <div class={`lane strip tone-${tone}`} title={label}>
      <var class="lane-axis">{tone}</var>
      <svg width={width} height={STRIP} aria-hidden="true" fill="currentColor">
        <path opacity="0.09" d={values.map((_, n) => bar(column, n, 0, STRIP)).join("")} />
        <path opacity="0.68" d={values.map((open, n) => bar(column, n, STRIP, -open * STRIP)).join("")} />
      </svg>
    </div>
  );
}

type HeatProps = Grid & { title: string; rows: number[][]; tone: string; unit: number; onUnit(unit: number): void };

export function HeatMap({ title, rows, tone, unit, onUnit, column, width }: HeatProps) {
  const row = Math.max(5, Math.min(18, Math.floor(160 / rows.length)));
  const largest = rows.flat().reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  // One path per shade, as thousands of rectangles would be slow to redraw.
  const shades = new Map<number, string>();
  for (const [index, values] of rows.entries()) {
    for (const [n, value] of values.entries()) {
      const shade = Math.round((value / largest) * SHADES);
      shades.set(shade, (shades.get(shade) ?? "") + bar(column, n, index * row, row - 1));
    }
  }
  const pick = (event: MouseEvent & { currentTarget: Element }) =>
    onUnit(Math.floor((event.clientY - event.currentTarget.getBoundingClientRect().top) / row));
  const legend = [
    { label: t.positive(), tone, dots: true },
    { label: t.negative(), tone: "negative", dots: true },
  ];
  return (
    <>
      <Head title={title} hint={t.heatHint()} legend={legend} />
      <div class="lane" aria-hidden="true">
        <div class="lane-axis">
          <span style={{ top: `${(unit + 0.5) * row}px` }}>{unit + 1} ▸</span>
        </div>
        <svg width={width} height={row * rows.length} aria-hidden="true" data-testid="heat-map" onPointerUp={pick}>
          {[...shades].map(([shade, d]) => {
            const opacity = 0.06 + (0.94 * Math.abs(shade)) / SHADES;
            return <path key={shade} d={d} fill={`var(--${shade < 0 ? "negative" : tone})`} opacity={opacity} />;
          })}
          <rect y={unit * row} width={width} height={row - 1} fill="none" stroke="var(--ink)" stroke-width="1.5" />
        </svg>
      </div>
    </>
  );
}
