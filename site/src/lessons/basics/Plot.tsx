/** A function's graph as in a maths book, with a point to drag along it. */
import { useId } from "preact/hooks";
import type { Point } from "../../figures/stepper/nodes";
import type { FunctionGraph } from "../../generated/labs";
import { isHidden } from "../../platform/state/page";
import type { Setting } from "../../platform/state/settings";
import { ChartTable } from "../../platform/ui/DataTable";
import { fixed } from "../../platform/ui/format";
import { dragging, Handle } from "../../platform/ui/Handle";
import { Grid, linear, pathOf, XAxis } from "../../platform/ui/plot";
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
  /** Where the point has been. */
  trail?: Point[];
};

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 14, 28, 40];
const TANGENT = "M-48 0H48";
const TABLE_STRIDE = 10;

export function Plot({ graph, xName, yName, yTicks, tone, height = 230, slope, drags, onDrag, trail = [] }: Props) {
  const [box, width] = useWidth();
  const clip = useId();
  const [x0, x1, y0, y1] = [graph.xs[0], graph.xs[graph.xs.length - 1], yTicks[0], yTicks[yTicks.length - 1]];
  const [xScale, yScale] = [linear(x0, x1, LEFT, width - RIGHT), linear(y0, y1, height - BOTTOM, TOP)];
  const [across, up] = [xScale(1) - xScale(0), yScale(0) - yScale(1)];
  const place = ([x, y]: Point): Point => [xScale(x), yScale(y)];
  const [[px, py], [axisX, axisY], [right, bottom]] = [place([graph.x, graph.y]), place([0, 0]), place([x1, y0])];
  const stride = Math.ceil(30 / across);
  const wholes = Array.from({ length: Math.floor(x1) - Math.ceil(x0) + 1 }, (_, n) => Math.ceil(x0) + n);
  const tilt = slope !== undefined && (-Math.atan2(slope * up, across) * 180) / Math.PI;
  const label = t.plot({ yName, x: fixed(graph.x), y: fixed(graph.y) });

  return (
    <div ref={box} class={`plot basics-plot tone-${tone}`}>
      <svg width={width} height={height} role="img" aria-label={label}>
        <clipPath id={clip}>
          <rect y={TOP - 12} width="100%" height={bottom - TOP + 24} />
        </clipPath>
        <Grid ticks={yTicks} y={yScale} left={LEFT} right={right} />
        <XAxis ticks={wholes.filter((tick) => tick % stride === 0)} x={xScale} y={bottom} />
        <path class="plot-line tone-edge" d={`M${LEFT} ${axisY}H${right}M${axisX} ${TOP}V${bottom}`} />
        <text class="plot-end" x={right} y={height - 4}>
          {xName}
        </text>
        <text class="plot-start" x={2} y={13} font-weight={600}>
          {yName}
        </text>
        <g clip-path={`url(#${clip})`}>
          <path class="plot-line" stroke-width={3} d={pathOf(graph.ys, (n) => xScale(graph.xs[n]), yScale)} />
          <path class="plot-line plot-dashed" d={`M${px} ${axisY}V${py}H${axisX}`} />
          {trail.length > 1 && (
            <path class="plot-line tone-h" stroke-width={1.5} d={`M${trail.map(place).join("L")}`} />
          )}
          {trail.map(place).map(([x, y], index) => (
            <circle key={index} class="basics-footprint" cx={x} cy={y} r={4} />
          ))}
          {tilt !== false && (
            <path class="basics-tangent" d={TANGENT} transform={`translate(${px} ${py}) rotate(${tilt})`} />
          )}
          <circle class="plot-point" cx={px} cy={py} r={7} />
        </g>
      </svg>
      {drags && !isHidden(drags.name) && (
        <Handle
          {...dragging(drags)}
          class="handle-halo"
          label={t.point({ xName, yName })}
          value={graph.x}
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
