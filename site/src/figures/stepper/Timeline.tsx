/** Curves, gate strips and a heat map, all aligned with the inputs. A click goes to that step. */
import { useId, useLayoutEffect } from "preact/hooks";
import { ChartTable } from "../../platform/ui/DataTable";
import { brief, fixed } from "../../platform/ui/format";
import { Legend, type LegendEntry } from "../../platform/ui/Legend";
import { useWidth } from "../../platform/ui/useWidth";
import { visible } from "./moment";
import { t } from "./strings";
import { keepInView } from "./Tape";
import type { Position } from "./Transport";
import "./timeline.css";

/** A `stairs` curve holds its value across each step; the others join the steps' centres. It begins at `start`. */
export type Curve = LegendEntry & { values: number[]; start?: number; stairs?: boolean };
export type Panel = { title: string; curves: Curve[] };
export type Strip = { symbol: string; label: string; tone: string; values: number[] };
export type Heat = { title: string; rows: number[][]; tone: string; selected: number; onSelect(row: number): void };

type Props = Position & { labels: string[]; marks: number[]; panels: Panel[]; strips: Strip[]; heat?: Heat };
type Grid = { column: number; width: number };

const GUTTER = 40;
const PANEL = 84;
const STRIP = 15;
const SHADES = 8;

function CurvePanel({ panel, grid: { column, width }, step }: { panel: Panel; grid: Grid; step: number }) {
  const clip = useId();
  const all = panel.curves.flatMap((curve) => [curve.start ?? 0, ...curve.values]);
  const [low, high] = [Math.floor(Math.min(0, ...all) + 0.05), Math.ceil(Math.max(1, ...all) - 0.05)];
  const y = (value: number) => (8 + ((high - value) / (high - low)) * (PANEL - 16)).toFixed(1);
  const path = ({ values, start = 0, stairs }: Curve) =>
    `M0 ${y(start)}${values.map((value, n) => (stairs ? `V${y(value)}h${column}` : `L${(n + 0.5) * column} ${y(value)}`)).join("")}`;
  const curves = panel.curves.map((curve) => (
    <path
      key={curve.label}
      class={curve.stairs ? "curve stairs" : "curve"}
      d={path(curve)}
      stroke={`var(--${curve.tone})`}
      stroke-dasharray={curve.dash?.join(" ")}
    />
  ));
  const ticks = [...new Set([high, 0, low])];
  return (
    <>
      <div class="lane-head">
        <p class="chart-title">{panel.title}</p>
        <Legend entries={panel.curves} />
      </div>
      <div class="lane">
        <div class="lane-axis" aria-hidden="true">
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
          <path class="rule" d={ticks.map((tick) => `M0 ${y(tick)}H${width}`).join("")} />
          <g class="ahead">{curves}</g>
          <g clip-path={`url(#${clip})`}>{curves}</g>
        </svg>
      </div>
    </>
  );
}

function GateStrip({ strip, grid: { column, width } }: { strip: Strip; grid: Grid }) {
  const bars = (height: (value: number) => number) =>
    strip.values
      .map((value, n) => `M${n * column + 1} ${STRIP}h${column - 2}v${-height(value).toFixed(1)}h${2 - column}z`)
      .join("");
  return (
    <div class={`lane strip tone-${strip.tone}`} title={strip.label}>
      <var class="lane-axis">{strip.symbol}</var>
      <svg width={width} height={STRIP} aria-hidden="true">
        <path class="track" d={bars(() => STRIP)} />
        <path d={bars((value) => value * STRIP)} />
      </svg>
    </div>
  );
}

function HeatMap({ heat, grid: { column, width } }: { heat: Heat; grid: Grid }) {
  const row = Math.max(5, Math.min(18, Math.floor(160 / heat.rows.length)));
  const largest = heat.rows.flat().reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  // One path per shade, as thousands of rectangles would be slow to redraw.
  const shades = new Map<number, string>();
  for (const [unit, values] of heat.rows.entries()) {
    for (const [n, value] of values.entries()) {
      const shade = Math.round((value / largest) * SHADES);
      shades.set(
        shade,
        `${shades.get(shade) ?? ""}M${n * column + 1} ${unit * row}h${column - 2}v${row - 1}h${2 - column}z`,
      );
    }
  }
  const pick = (event: MouseEvent & { currentTarget: Element }) =>
    heat.onSelect(Math.floor((event.clientY - event.currentTarget.getBoundingClientRect().top) / row));
  return (
    <>
      <div class="lane-head">
        <p class="chart-title">
          {heat.title} <span class="hint">{t.heatHint()}</span>
        </p>
        <Legend
          entries={[
            { label: t.positive(), tone: heat.tone, dots: true },
            { label: t.negative(), tone: "negative", dots: true },
          ]}
        />
      </div>
      <div class="lane">
        <div class="lane-axis" aria-hidden="true">
          <span style={{ top: `${(heat.selected + 0.5) * row}px` }}>{heat.selected + 1} ▸</span>
        </div>
        <svg width={width} height={row * heat.rows.length} aria-hidden="true" data-testid="heat-map" onPointerUp={pick}>
          {[...shades].map(([shade, d]) => (
            <path
              key={shade}
              d={d}
              fill={`var(--${shade < 0 ? "negative" : heat.tone})`}
              opacity={0.06 + (0.94 * Math.abs(shade)) / SHADES}
            />
          ))}
          <rect class="selected-unit" y={heat.selected * row} width={width} height={row - 1} />
        </svg>
      </div>
    </>
  );
}

export function Timeline({ labels, marks, panels, strips, heat, step, onStep }: Props) {
  const [box, available] = useWidth();
  const longest = Math.max(1, ...labels.map((label) => (/\p{Extended_Pictographic}/u.test(label) ? 1 : label.length)));
  const narrowest = longest > 2 ? Math.min(longest, 6) * 11 : 11;
  const column = Math.max(narrowest, Math.min(72, Math.floor((available - GUTTER) / labels.length)));
  const grid = { column, width: column * labels.length };
  useLayoutEffect(() => {
    if (box.current) keepInView(box.current, GUTTER + (step - 0.5) * column);
  }, [step, column]);

  const goToPointer = (event: MouseEvent & { currentTarget: Element }) => {
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left - GUTTER;
    onStep(Math.min(Math.max(Math.ceil(x / column), 0), labels.length));
  };
  const series = [...panels.flatMap((panel) => panel.curves), ...strips];
  return (
    <div class="timeline">
      {/* biome-ignore lint/a11y/useSemanticElements: a scrolling box, not a form's fieldset */}
      <div class="scrolls" ref={box} tabIndex={0} role="group" aria-label={t.timeline()}>
        <div
          class="lanes"
          style={{ width: `${GUTTER + grid.width}px`, "--visible": `${available}px` }}
          onPointerUp={goToPointer}
        >
          {step > 0 && (
            <div class="cursor" style={{ left: `${GUTTER + (step - 1) * column}px`, width: `${column}px` }} />
          )}
          <CurvePanel panel={panels[0]} grid={grid} step={step} />
          <div class="lane lane-labels" aria-hidden="true">
            <span class="lane-axis" />
            {labels.map((label, index) => (
              <span key={index} class={marks.includes(index) ? "marked" : ""} style={{ width: `${column}px` }}>
                {label}
              </span>
            ))}
          </div>
          {strips.map((strip) => (
            <GateStrip key={strip.symbol} strip={strip} grid={grid} />
          ))}
          {panels.slice(1).map((panel, index) => (
            <CurvePanel key={index} panel={panel} grid={grid} step={step} />
          ))}
          {heat && <HeatMap heat={heat} grid={grid} />}
        </div>
      </div>
      <ChartTable
        caption={t.timeline()}
        head={[t.scrub(), ...series.map(({ label }) => label)]}
        count={labels.length}
        row={(index) => [
          `${index + 1} ${visible(labels[index])}`,
          ...series.map(({ values }) => fixed(values[index], 3)),
        ]}
      />
    </div>
  );
}
