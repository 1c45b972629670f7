/** A line chart on uPlot, in the page's colours, with a legend, a read-out, a table form and a picture to take away. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import { chartImage } from "./chartImage";
import { ChartTable } from "./DataTable";
import { Offer, pictureExport } from "./exports";
import { brief } from "./format";
import { Legend } from "./Legend";
import { type ChartProps, type Line, plotData, plotOptions } from "./plotOptions";
import { theme } from "./theme";
import { useWidth } from "./useWidth";
import "uplot/dist/uPlot.min.css";
import "./chart.css";

export type { Band, ChartProps, Line } from "./plotOptions";

const LEAST_DRAG = 8; // pixels

/** A sideways drag selects. The browser keeps an upward one for scrolling, and cancels the pointer. */
function selectByDragging(plot: uPlot, onSelect: (from: number, to: number) => void): void {
  const { over } = plot;
  const place = ({ clientX }: PointerEvent) =>
    Math.min(Math.max(clientX - over.getBoundingClientRect().left, 0), over.clientWidth);
  const shade = (left: number, right: number) =>
    plot.setSelect({ left, width: right - left, top: 0, height: over.clientHeight }, false);
  let start: number | null = null;
  const ends = (from: number, event: PointerEvent) => [from, place(event)].sort((a, b) => a - b) as [number, number];
  over.classList.add("chart-selects");
  over.onpointerdown = (event) => {
    if (event.button !== 0) return;
    start = place(event);
    over.setPointerCapture(event.pointerId);
  };
  over.onpointermove = (event) => start !== null && shade(...ends(start, event));
  over.onpointerup = over.onpointercancel = (event) => {
    const [left, right] = start === null || event.type === "pointercancel" ? [0, 0] : ends(start, event);
    start = null;
    shade(0, 0);
    if (right - left >= LEAST_DRAG) onSelect(plot.posToVal(left, "x"), plot.posToVal(right, "x"));
  };
}

export function LineChart(props: ChartProps) {
  const { title, x, lines, band, log, xLabel, yLabel, ticks, height = 220, showX = brief, showY = brief } = props;
  const [box, width] = useWidth();
  const plot = useRef<uPlot | null>(null);
  const cursor = useSignal<number | null>(null);
  const latest = useRef(props);
  latest.current = props;

  const data = plotData(props);
  const styles = lines.map(({ values: _, label: __, ...style }) => style);
  const axes = [log, props.time, xLabel, yLabel, ticks, Boolean(props.onSelect)];
  const look = JSON.stringify([theme.value, width, height, axes, band?.tone, styles]);

  useLayoutEffect(() => {
    if (!box.current || width === 0) return;
    const options = plotOptions(() => latest.current, width);
    const setCursor = (moved: uPlot) => (cursor.value = moved.cursor.idx ?? null);
    const made = new uPlot({ ...options, hooks: { ...options.hooks, setCursor: [setCursor] } }, data, box.current);
    if (props.onSelect) selectByDragging(made, (from, to) => latest.current.onSelect?.(from, to));
    plot.current = made;
    return () => {
      made.destroy();
      plot.current = null;
    };
  }, [look]);
  useLayoutEffect(() => plot.current?.setData(data), [props]);

  const cell = (line: Line, index: number) => {
    const value = line.values[index] ?? null;
    return value === null ? "–" : showY(value);
  };
  const at = cursor.value !== null && cursor.value < x.length ? cursor.value : null;
  return (
    <div class="chart">
      <div class="chart-head spread">
        <p class="chart-title">{title}</p>
        <Legend entries={lines} />
      </div>
      <div class="chart-canvas" ref={box} role="img" aria-label={title} style={{ height: `${height}px` }} />
      <div class="chart-foot">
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
        <Offer of={pictureExport(title, () => chartImage(latest.current))} />
      </div>
      <ChartTable
        caption={title}
        head={[xLabel, ...lines.map((line) => line.label)]}
        count={x.length}
        row={(index) => [showX(x[index]), ...lines.map((line) => cell(line, index))]}
      />
    </div>
  );
}
