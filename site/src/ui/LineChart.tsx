/** A line chart on uPlot, in the page's colours, with a legend, a read-out and a table form. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { ChartTable } from "./DataTable";
import { brief } from "./format";
import { Legend, type LegendEntry } from "./Legend";
import { colour, theme } from "./theme";
import { useWidth } from "./useWidth";
import "uplot/dist/uPlot.min.css";
import "./chart.css";

/** `tone` is a colour of styles/tokens.css. Give lines different dashes, so that colour is not the only cue. */
export type Line = LegendEntry & { values: (number | null)[]; width?: number; bridgeGaps?: boolean };
/** A shaded area between two curves. */
export type Band = { tone: string; low: (number | null)[]; high: (number | null)[] };

type Props = {
  title: string;
  x: number[];
  lines: Line[];
  band?: Band;
  xLabel: string;
  yLabel?: string;
  xRange?: [number, number];
  yRange?: [number, number];
  /** `x` holds UTC seconds; word them with `showX`. */
  time?: boolean;
  log?: boolean;
  height?: number;
  showX?: (value: number) => string;
  showY?: (value: number) => string;
  /** Draws on the canvas after the lines, for marks of a lab's own. */
  decorate?: (plot: uPlot) => void;
};

export type ChartProps = Props;

function options(latest: () => Props, width: number, onCursor: (index: number | null) => void): uPlot.Options {
  const { lines, band, log, time = false, xLabel, height = 220 } = latest();
  const font = `12px ${getComputedStyle(document.body).fontFamily}`;
  const axis = { stroke: colour("muted"), font, labelFont: font, ticks: { show: false } };
  const labels = (show: "showX" | "showY") => (_: uPlot, ticks: number[]) =>
    ticks.map((tick) => (tick === null ? "" : (latest()[show] ?? ((value) => brief(value, 5)))(tick)));
  const edge = { stroke: "transparent", points: { show: false } };
  const fit = (min: number, max: number) =>
    log ? uPlot.rangeLog(min, max, 10, true) : uPlot.rangeNum(min, max, 0.1, true);
  return {
    width,
    height,
    padding: [10, 28, 0, 0],
    legend: { show: false },
    cursor: { drag: { x: false }, y: false, points: { show: false } },
    tzDate: (seconds) => uPlot.tzDate(new Date(seconds * 1000), "Etc/UTC"),
    scales: {
      x: { time, range: (_, min, max) => latest().xRange ?? (min === max ? [min - 1, max + 1] : [min, max]) },
      y: { distr: log ? 3 : 1, range: (_, min, max) => latest().yRange ?? (min === null ? [0.1, 1] : fit(min, max)) },
    },
    axes: [
      {
        ...axis,
        label: xLabel,
        labelSize: 18,
        size: 26,
        space: time ? 96 : 56,
        grid: { show: false },
        values: labels("showX"),
      },
      {
        ...axis,
        grid: { stroke: colour("line"), width: 1 },
        values: labels("showY"),
        size: (_, shown) => 16 + 7 * Math.max(3, ...(shown ?? []).map((label) => label.length)),
        ...(log ? { splits: (_, __, min, max) => powersOfTen(min, max), filter: (_, ticks) => ticks } : {}),
      },
    ],
    series: [
      {},
      ...lines.map(({ tone, dash, dots, width = 2, bridgeGaps }) => ({
        stroke: colour(tone),
        width,
        dash: dash?.map((length) => length * devicePixelRatio),
        spanGaps: bridgeGaps,
        points: { show: dots ?? false, size: 6, fill: colour(tone) },
        ...(dots ? { paths: () => null } : {}),
      })),
      ...(band ? [edge, edge] : []),
    ],
    bands: band ? [{ series: [lines.length + 1, lines.length + 2], fill: `${colour(band.tone)}2e` }] : [],
    hooks: { draw: [(plot) => latest().decorate?.(plot)], setCursor: [(plot) => onCursor(plot.cursor.idx ?? null)] },
  };
}

function powersOfTen(min: number, max: number): number[] {
  const [low, high] = [Math.ceil(Math.log10(min)), Math.floor(Math.log10(max))];
  const stride = Math.max(1, Math.ceil((high - low) / 6));
  return Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, n) => 10 ** (high - n * stride)).reverse();
}

function columns({ x, lines, band, log }: Props): uPlot.AlignedData {
  const drawable = (values: Line["values"]) =>
    log ? values.map((value) => (value && value > 0 ? value : null)) : values;
  return [x, ...[...lines.map((line) => line.values), ...(band ? [band.high, band.low] : [])].map(drawable)];
}

/** The plot alone, drawn off the page in the colours of this moment. */
export function plotCanvas(props: Props, width: number): Promise<HTMLCanvasElement> {
  return new Promise((resolve) => {
    const made = options(
      () => props,
      width,
      () => {},
    );
    const ready = (plot: uPlot) => {
      resolve(plot.ctx.canvas);
      setTimeout(() => plot.destroy());
    };
    new uPlot({ ...made, hooks: { ...made.hooks, ready: [ready] } }, columns(props), document.createElement("div"));
  });
}

export function LineChart(props: Props) {
  const { title, x, lines, band, log, xLabel, yLabel, height = 220, showX = brief, showY = brief } = props;
  const [box, width] = useWidth();
  const plot = useRef<uPlot | null>(null);
  const cursor = useSignal<number | null>(null);
  const latest = useRef(props);
  latest.current = props;

  const data = columns(props);
  const styles = lines.map(({ values: _, label: __, ...style }) => style);
  const look = JSON.stringify([theme.value, width, height, log, props.time, xLabel, band?.tone, styles]);

  useLayoutEffect(() => {
    if (!box.current || width === 0) return;
    const onCursor = (index: number | null) => {
      cursor.value = index;
    };
    const made = new uPlot(
      options(() => latest.current, width, onCursor),
      data,
      box.current,
    );
    plot.current = made;
    return () => {
      made.destroy();
      plot.current = null;
    };
  }, [look]);
  useLayoutEffect(() => plot.current?.setData(data), [props]);

  const cell = (line: Line, index: number) => {
    const value = line.values[index];
    return value === null || value === undefined ? "–" : showY(value);
  };
  const at = cursor.value !== null && cursor.value < x.length ? cursor.value : null;
  return (
    <div class="chart">
      <div class="chart-head">
        <p class="chart-title">
          {title} {yLabel && <span class="hint">{yLabel}</span>}
        </p>
        <Legend entries={lines} />
      </div>
      <div class="chart-canvas" ref={box} role="img" aria-label={title} style={{ height: `${height}px` }} />
      {at !== null && (
        <p class="chart-readout" aria-hidden="true">
          {showX(x[at])}
          {lines.map((line) => (
            <b key={line.label} style={{ color: `var(--${line.tone})` }}>
              {cell(line, at)}
            </b>
          ))}
        </p>
      )}
      <ChartTable
        caption={title}
        head={[xLabel, ...lines.map((line) => line.label)]}
        count={x.length}
        row={(index) => [showX(x[index]), ...lines.map((line) => cell(line, index))]}
      />
    </div>
  );
}
