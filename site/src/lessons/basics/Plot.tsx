/** A function's graph as in a maths book, with a point to drag along it. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { FunctionGraph } from "../../generated/labs";
import { isHidden } from "../../state/page";
import type { Setting } from "../../state/settings";
import type { Point } from "../../stepper/nodes";
import { ChartTable } from "../../ui/DataTable";
import { brief, fixed } from "../../ui/format";
import { useWidth } from "../../ui/useWidth";
import { t } from "./strings";

type Props = {
  graph: FunctionGraph;
  xName: string;
  yName: string;
  /** From the lowest to the highest. */
  yTicks: number[];
  tone: string;
  height?: number;
  /** Draws the tangent at the point. */
  slope?: number;
  /** The setting that dragging changes. Its slider does the same by keyboard. */
  drags?: Setting<number>;
  onDrag?(): void;
  /** More to draw, given the place of any (x, y). */
  children?(place: (x: number, y: number) => Point): ComponentChildren;
};

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 14, 28, 40];
const TANGENT = 48;
const TABLE_STRIDE = 10;

const isScrolling = ({ pointerType, movementX, movementY }: PointerEvent) =>
  pointerType === "touch" && Math.abs(movementY) > Math.abs(movementX);

export function Plot({ graph, xName, yName, yTicks, tone, height = 230, slope, drags, onDrag, children }: Props) {
  const [box, width] = useWidth();
  const clip = useId();
  const [x0, x1, y0, y1] = [graph.xs[0], graph.xs[graph.xs.length - 1], yTicks[0], yTicks[yTicks.length - 1]];
  const [across, up] = [(width - LEFT - RIGHT) / (x1 - x0), (height - TOP - BOTTOM) / (y1 - y0)];
  const place = (x: number, y: number): Point => [LEFT + (x - x0) * across, TOP + (y1 - y) * up];
  const [[px, py], [axisX, axisY], [right, bottom]] = [place(graph.x, graph.y), place(0, 0), place(x1, y0)];
  const stride = Math.ceil(30 / across);
  const xTicks = Array.from({ length: Math.floor(x1) - Math.ceil(x0) + 1 }, (_, n) => Math.ceil(x0) + n);

  const range = drags?.shape.type === "number" && !isHidden(drags.name) ? drags.shape : undefined;
  const drag = (event: PointerEvent) => {
    const svg = event.currentTarget as SVGElement;
    if (!drags || !range) return;
    const x = x0 + (event.clientX - svg.getBoundingClientRect().left - LEFT) / across;
    drags.value = Number(Math.min(Math.max(x, range.min), range.max).toFixed(1));
    onDrag?.();
  };

  return (
    <div ref={box} class="basics-plot" style={{ height: `${height}px` }}>
      {width > 0 && (
        <svg
          class={`net tone-${tone} ${range ? "draggable" : ""}`}
          width={width}
          height={height}
          role="img"
          aria-label={t.plot({ yName, x: fixed(graph.x), y: fixed(graph.y) })}
          // Not on the press itself: a finger that lands here may be about to scroll the page.
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={(event) => event.buttons === 1 && !isScrolling(event) && drag(event)}
          onPointerUp={(event) => event.button === 0 && drag(event)}
        >
          <clipPath id={clip}>
            <rect x={LEFT - 12} y={TOP - 12} width={right - LEFT + 24} height={bottom - TOP + 24} />
          </clipPath>
          {yTicks.map((tick) => (
            <g key={tick} transform={`translate(0 ${place(0, tick)[1]})`}>
              <path class="basics-grid" d={`M${LEFT} 0H${right}`} />
              <text class="net-caption" x={LEFT - 7} dy="0.35em" text-anchor="end">
                {brief(tick)}
              </text>
            </g>
          ))}
          {xTicks.map(
            (tick) =>
              tick % stride === 0 && (
                <text key={tick} class="net-caption" x={place(tick, 0)[0]} y={bottom + 19}>
                  {brief(tick)}
                </text>
              ),
          )}
          <path class="basics-axis" d={`M${LEFT} ${axisY}H${right}M${axisX} ${TOP}V${bottom}`} />
          <text class="net-caption" x={right} y={height - 4} text-anchor="end">
            {xName}
          </text>
          <text class="net-value" x={2} y={13} text-anchor="start">
            {yName}
          </text>
          <g clip-path={`url(#${clip})`}>
            <path class="basics-curve" d={`M${graph.xs.map((x, n) => place(x, graph.ys[n])).join("L")}`} />
            <path class="basics-guide" d={`M${px} ${axisY}V${py}H${axisX}`} />
            {children?.(place)}
            <g transform={`translate(${px} ${py})`}>
              {slope !== undefined && (
                <path
                  class="basics-tangent"
                  d={`M${-TANGENT} 0H${TANGENT}`}
                  transform={`rotate(${(-Math.atan2(slope * up, across) * 180) / Math.PI})`}
                />
              )}
              {range && <circle class="basics-halo" r="13" />}
              <circle class="basics-point" r="7" />
            </g>
          </g>
        </svg>
      )}
    </div>
  );
}

/** The table form of graphs that share their x. */
export function PlotTable({ caption, head, graphs }: { caption: string; head: string[]; graphs: FunctionGraph[] }) {
  const { xs } = graphs[0];
  return (
    <ChartTable
      caption={caption}
      head={head}
      count={Math.ceil(xs.length / TABLE_STRIDE)}
      row={(n) => [fixed(xs[n * TABLE_STRIDE], 1), ...graphs.map(({ ys }) => fixed(ys[n * TABLE_STRIDE]))]}
    />
  );
}

export const Y_TICKS = { sigmoid: [0, 0.5, 1], tanh: [-1, 0, 1] };
