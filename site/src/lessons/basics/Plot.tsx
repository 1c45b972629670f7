/** A function's graph as in a maths book, with a point to drag along it. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Point } from "../../figures/stepper/nodes";
import type { FunctionGraph } from "../../generated/labs";
import { isHidden } from "../../platform/state/page";
import type { Setting } from "../../platform/state/settings";
import { ChartTable } from "../../platform/ui/DataTable";
import { brief, fixed } from "../../platform/ui/format";
import { Handle } from "../../platform/ui/Handle";
import { Grid, linear } from "../../platform/ui/plot";
import { useWidth } from "../../platform/ui/useWidth";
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
  /** The setting that dragging changes. */
  drags?: Setting<number>;
  onDrag?(): void;
  /** More to draw, given the place of any (x, y). */
  children?(place: (x: number, y: number) => Point): ComponentChildren;
};

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 14, 28, 40];
const TANGENT = 48;
const TABLE_STRIDE = 10;

export function Plot({ graph, xName, yName, yTicks, tone, height = 230, slope, drags, onDrag, children }: Props) {
  const [box, width] = useWidth();
  const clip = useId();
  const [x0, x1, y0, y1] = [graph.xs[0], graph.xs[graph.xs.length - 1], yTicks[0], yTicks[yTicks.length - 1]];
  const [xScale, yScale] = [linear(x0, x1, LEFT, width - RIGHT), linear(y0, y1, height - BOTTOM, TOP)];
  const [across, up] = [xScale(1) - xScale(0), yScale(0) - yScale(1)];
  const place = (x: number, y: number): Point => [xScale(x), yScale(y)];
  const [[px, py], [axisX, axisY], [right, bottom]] = [place(graph.x, graph.y), place(0, 0), place(x1, y0)];
  const stride = Math.ceil(30 / across);
  const xTicks = Array.from({ length: Math.floor(x1) - Math.ceil(x0) + 1 }, (_, n) => Math.ceil(x0) + n);

  const range = drags?.shape.type === "number" && !isHidden(drags.name) ? drags.shape : undefined;

  return (
    <div ref={box} class="plot basics-plot" style={{ height: `${height}px` }}>
      {width > 0 && (
        <svg
          class={`net tone-${tone}`}
          width={width}
          height={height}
          role="img"
          aria-label={t.plot({ yName, x: fixed(graph.x), y: fixed(graph.y) })}
        >
          <clipPath id={clip}>
            <rect x={LEFT - 12} y={TOP - 12} width={right - LEFT + 24} height={bottom - TOP + 24} />
          </clipPath>
          <Grid ticks={yTicks} y={yScale} left={LEFT} right={right} />
          {xTicks.map(
            (tick) =>
              tick % stride === 0 && (
                <text key={tick} class="net-caption" x={place(tick, 0)[0]} y={bottom + 19}>
                  {brief(tick)}
                </text>
              ),
          )}
          <path class="basics-axis" d={`M${LEFT} ${axisY}H${right}M${axisX} ${TOP}V${bottom}`} />
          <text class="net-caption" x={right} y={height - 4} style={{ textAnchor: "end" }}>
            {xName}
          </text>
          <text class="net-value" x={2} y={13} style={{ textAnchor: "start" }}>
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
              <circle class="basics-point" r="7" />
            </g>
          </g>
        </svg>
      )}
      {width > 0 && drags && range && (
        <Handle
          {...range}
          class={`handle-dot tone-${tone}`}
          label={t.point({ xName, yName })}
          value={graph.x}
          axis="x"
          pixelsPerUnit={across}
          x={Math.min(Math.max(px, LEFT), right)}
          y={Math.min(Math.max(py, TOP), bottom)}
          onChange={(x) => {
            drags.value = x;
            onDrag?.();
          }}
        />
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
