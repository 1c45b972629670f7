/** The forecast chart, the same on the page, in the PNG and in the report. */
import type uPlot from "uplot";
import { showTime } from "../../data/Found";
import type { DataSource, ForecastAxis, ForecastChart, RunView } from "../../generated/labs";
import { brief } from "../../ui/format";
import type { ChartProps, Line } from "../../ui/LineChart";
import { colour } from "../../ui/theme";
import { seriesTitle } from "./describe";
import { settings } from "./settings";
import { label, t } from "./strings";

/** A time as Python words it: ISO, or a row's number. */
export const timeTitle = (time: string, axis: ForecastAxis): string => (axis.first_time ? showTime(time, axis) : time);

const MOST_LEGIBLE_SAMPLES = 400;

/** A long test period is a blur, so it opens on its end. */
export function rangeOf({ summary }: RunView) {
  const chosen = settings.view.value;
  return chosen !== "auto" ? chosen : summary.periods.test.samples > MOST_LEGIBLE_SAMPLES ? "close" : "test";
}

/** Names each period at the top, with a rule where it begins. */
function periodMarks(starts: ForecastChart["starts"]) {
  const [rule, words] = [colour("edge"), colour("muted")];
  const font = `${12 * devicePixelRatio}px ${getComputedStyle(document.body).fontFamily}`;
  return (plot: uPlot) => {
    const { ctx: pen, bbox } = plot;
    const edges = Object.values(starts).map((x) => Math.max(plot.valToPos(x, "x", true), bbox.left));
    pen.save();
    Object.assign(pen, { font, fillStyle: words, strokeStyle: rule, lineWidth: 1 });
    Object.assign(pen, { textAlign: "left", textBaseline: "top" });
    pen.setLineDash([3, 3]);
    Object.keys(starts).forEach((name, index) => {
      const [left, right = bbox.left + bbox.width] = edges.slice(index);
      const text = name === "future" ? t.later() : label(name);
      if (left > bbox.left) pen.stroke(new Path2D(`M${left} ${bbox.top}v${bbox.height}`));
      if (pen.measureText(text).width + 6 < right - left) pen.fillText(text, left + 5, bbox.top + 4 * devicePixelRatio);
    });
    pen.restore();
  };
}

export function forecastChart(source: DataSource, axis: ForecastAxis, { x, lines, starts }: ForecastChart): ChartProps {
  const baseline = settings.baseline.value;
  const width = x.length > 400 ? 1 : 2;
  const lone = lines.future?.filter((value) => value !== null).length === 1;
  const wanted: Line[] = [
    { label: t.actual(), tone: "c", values: lines.actual, width: Math.min(width, 1.5) },
    { label: baseline === "none" ? "" : label(baseline), tone: "h", values: lines[baseline], dash: [2, 3], width: 1.5 },
    { label: label("network"), tone: "f", values: lines.network, width },
    { label: t.futureLine(), tone: "i", values: lines.future, ...(lone ? { dots: true } : { dash: [7, 3] }) },
  ];
  const marks = periodMarks(starts);
  const band = colour("i");
  // One point has no area to shade, so its band is a bar.
  const bar = (plot: uPlot) => {
    const ends = [lines.low, lines.high].map((edge) => plot.valToPos(edge.at(-1) ?? 0, "y", true));
    const half = 4 * devicePixelRatio;
    plot.ctx.fillStyle = `${band}55`;
    plot.ctx.fillRect(plot.valToPos(x[x.length - 1], "x", true) - half, ends[1], 2 * half, ends[0] - ends[1]);
  };
  return {
    title: seriesTitle(source, axis.column),
    x,
    lines: wanted.filter(({ values }) => values?.some((value) => value !== null)),
    band: lines.low && { tone: "i", low: lines.low, high: lines.high },
    xLabel: axis.first_time ? label("time") : t.position(),
    time: axis.first_time !== null,
    height: 270,
    showX: (at) => (axis.first_time ? showTime(new Date(at * 1000).toISOString(), axis) : brief(at, 7)),
    showY: (value) => brief(value, 5),
    decorate(plot) {
      marks(plot);
      if (lone) bar(plot);
    },
  };
}
