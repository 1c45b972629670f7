/** What a line chart is made of, and how uPlot is told to draw it: the same on the page and in a saved picture. */
import uPlot from "uplot";
import { brief } from "./format";
import type { LegendEntry } from "./Legend";
import { colour } from "./theme";

/** `tone` is a colour of styles/tokens.css. Give lines different dashes, so that colour is not the only cue. */
export type Line = LegendEntry & { values: (number | null)[]; width?: number; bridgeGaps?: boolean };
/** A shaded area between two curves. */
export type Band = { tone: string; low: (number | null)[]; high: (number | null)[] };
/** A named place on the x axis. */
export type Mark = { x: number; label: string };

export type ChartProps = {
  title: string;
  x: number[];
  lines: Line[];
  band?: Band;
  xLabel: string;
  /** The quantity and its unit. */
  yLabel?: string;
  xRange?: [number, number];
  yRange?: [number, number];
  /** `x` holds UTC seconds; word them with `showX`. */
  time?: boolean;
  log?: boolean;
  height?: number;
  /** The only ticks of the x axis, as for categories. */
  ticks?: Mark[];
  /** Where each named stretch of the x axis begins. */
  periods?: Mark[];
  /** A stretch of the x axis to shade. */
  selected?: [number, number];
  /** Lets the reader drag over a stretch of the x axis. */
  onSelect?: (from: number, to: number) => void;
  showX?: (value: number) => string;
  showY?: (value: number) => string;
  /** A named height to reach. */
  goal?: { y: number; label: string };
};

const fontOf = (pixels: number) => `${pixels}px ${getComputedStyle(document.body).fontFamily}`;

function powersOfTen(min: number, max: number): number[] {
  const [low, high] = [Math.ceil(Math.log10(min)), Math.floor(Math.log10(max))];
  const stride = Math.max(1, Math.ceil((high - low) / 6));
  return Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, n) => 10 ** (high - n * stride)).reverse();
}

/** Colours are looked up now, since a picture is drawn after the page has gone back to its own theme. */
function overlay(latest: () => ChartProps, pixel: number) {
  const [rule, words, shade, good, bar] = ["edge", "muted", "accent", "good", latest().band?.tone ?? "ink"].map(colour);
  const font = fontOf(12 * pixel);
  return (plot: uPlot) => {
    const { x, band, periods = [], selected, goal } = latest();
    const { ctx: pen, bbox } = plot;
    const end = bbox.left + bbox.width;
    const place = (at: number) => Math.min(Math.max(plot.valToPos(at, "x", true), bbox.left), end);
    pen.save();
    if (selected) {
      const [left, right] = selected.map(place);
      pen.fillStyle = `${shade}22`;
      pen.fillRect(left, bbox.top, right - left, bbox.height);
    }
    // One point has no area to shade, so its band is a bar.
    band?.low.forEach((low, index) => {
      if (low === null || (band.low[index - 1] ?? band.low[index + 1] ?? null) !== null) return;
      const [bottom, top] = [low, band.high[index] ?? low].map((value) => plot.valToPos(value, "y", true));
      pen.fillStyle = `${bar}55`;
      pen.fillRect(place(x[index]) - 4 * pixel, top, 8 * pixel, bottom - top);
    });
    Object.assign(pen, { font, fillStyle: words, strokeStyle: rule, lineWidth: 1 });
    Object.assign(pen, { textAlign: "left", textBaseline: "top" });
    pen.setLineDash([3 * pixel, 3 * pixel]);
    const edges = periods.map((period) => place(period.x));
    periods.forEach(({ label }, index) => {
      const [left, right = end] = edges.slice(index);
      if (left > bbox.left) pen.stroke(new Path2D(`M${left} ${bbox.top}v${bbox.height}`));
      if (pen.measureText(label).width + 6 * pixel < right - left) pen.fillText(label, left + 4 * pixel, bbox.top + 4);
    });
    if (goal) {
      const top = plot.valToPos(goal.y, "y", true);
      Object.assign(pen, { fillStyle: good, textAlign: "right" });
      pen.fillRect(bbox.left, top, bbox.width, pixel);
      pen.fillText(goal.label, end, top + 4 * pixel);
    }
    pen.restore();
  };
}

/** `zoom` enlarges everything alike, for a picture that stays sharp in print. */
export function plotOptions(latest: () => ChartProps, width: number, zoom = 1): uPlot.Options {
  const { lines, band, log, time = false, xLabel, yLabel, ticks, height = 220 } = latest();
  const font = fontOf(12 * zoom);
  const axis = {
    stroke: colour("muted"),
    font,
    labelFont: font,
    labelSize: 18 * zoom,
    gap: 5 * zoom,
    ticks: { show: false },
  };
  // Ticks half a year apart would name each year twice.
  const labels = (show: "showX" | "showY") => (_: uPlot, places: number[]) =>
    places
      .map((place) => (place === null ? "" : (latest()[show] ?? ((value) => brief(value, 5)))(place)))
      .map((label, index, all) => (label === all[index - 1] ? "" : label));
  // An axis that counts has no step 2.5.
  const whole = (_: uPlot, places: number[]) =>
    latest().x.every(Number.isInteger) ? places.map((place) => (Number.isInteger(place) ? place : null)) : places;
  const named = {
    splits: () => latest().ticks?.map((tick) => tick.x) ?? [],
    values: () => latest().ticks?.map((tick) => tick.label) ?? [],
  };
  const edge = { stroke: "transparent", points: { show: false } };
  const fit = (min: number, max: number) =>
    log ? uPlot.rangeLog(min, max, 10, true) : uPlot.rangeNum(min, max, 0.1, true);
  return {
    width: width * zoom,
    height: height * zoom,
    padding: [10 * zoom, 28 * zoom, 0, 0],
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
        size: (ticks?.some(({ label }) => label.includes("\n")) ? 44 : 26) * zoom,
        space: (time ? 96 : 56) * zoom,
        grid: { show: false },
        ...(ticks ? named : { values: labels("showX"), filter: whole }),
      },
      {
        ...axis,
        label: yLabel,
        space: 30 * zoom,
        grid: { stroke: colour("line"), width: zoom },
        values: labels("showY"),
        size: (_, shown) => (16 + 7 * Math.max(3, ...(shown ?? []).map((label) => label.length))) * zoom,
        ...(log ? { splits: (_, __, min, max) => powersOfTen(min, max), filter: (_, places) => places } : {}),
      },
    ],
    series: [
      {},
      ...lines.map(({ tone, dash, dots, width = 2, bridgeGaps }) => ({
        stroke: colour(tone),
        width: width * zoom,
        dash: dash?.map((length) => length * devicePixelRatio * zoom),
        spanGaps: bridgeGaps,
        points: { show: dots ?? false, size: 6 * zoom, fill: colour(tone) },
        ...(dots ? { paths: () => null } : {}),
      })),
      ...(band ? [edge, edge] : []),
    ],
    bands: band ? [{ series: [lines.length + 1, lines.length + 2], fill: `${colour(band.tone)}2e` }] : [],
    hooks: { draw: [overlay(latest, devicePixelRatio * zoom)] },
  };
}

export function plotData({ x, lines, band, log }: ChartProps): uPlot.AlignedData {
  const drawable = (values: Line["values"]) =>
    log ? values.map((value) => (value && value > 0 ? value : null)) : values;
  return [x, ...[...lines.map((line) => line.values), ...(band ? [band.high, band.low] : [])].map(drawable)];
}
