import { isHidden } from "../../platform/state/page";
import { brief } from "../../platform/ui/format";
import { Handle } from "../../platform/ui/Handle";
import { Legend } from "../../platform/ui/Legend";
import { Grid, gridMargin, useDragAxis } from "../../platform/ui/plot";
import { useWidth } from "../../platform/ui/useWidth";
import { COLUMNS, editCell, RANGE, type Row, TONES } from "./settings";
import { t } from "./strings";

const [TOP, BOTTOM, HEIGHT] = [18, 268, 300];
const LEAST_PANEL = 80;
const DRAGGED = [1, 2];
/** For each column, a path from its centre: a square, a circle and a diamond. */
const MARKERS = ["m-5.5 -5.5h11v11h-11z", "m0 -7a7 7 0 1 0 0.01 0z", "m0 -8.5l8.5 8.5l-8.5 8.5l-8.5 -8.5z"];
const marker = (column: number, x: number, y: number) => (
  <path key={column} class={`plot-point tone-${TONES[column]}`} d={`M${x} ${y}${MARKERS[column]}`} />
);

/** A panel for each row: the move from the last input to the actual value, and the forecast's gap from it. */
export function RowsPlot({ rows, scale }: { rows: Row[]; scale: number }) {
  const [box, width] = useWidth();
  const { ticks, y, handle } = useDragAxis(rows.flat(), BOTTOM, TOP, RANGE.max);
  const show = (value: number) => brief(value * scale, 5);
  const left = gridMargin(ticks, show);
  const lines = Math.ceil(rows.length / Math.max(Math.floor((width - left) / LEAST_PANEL), 1));
  const perLine = Math.ceil(rows.length / lines);
  const panel = Math.max((width - left) / perLine, LEAST_PANEL);
  const drop = (row: number) => Math.floor(row / perLine) * HEIGHT;
  const x = (row: number, column: number) =>
    left + panel * ((row % perLine) + 0.5) + (column - 1) * Math.min(panel * 0.31, 48);
  const legend = [
    ...COLUMNS.map((name, column) => ({ label: t[name](), tone: TONES[column], swatch: marker(column, 18, 5) })),
    { label: t.error(), tone: "mark", swatch: <path d="M18 0h3v10h-3z" /> },
  ];
  return (
    <div>
      <Legend entries={legend} />
      <div class="plot" ref={box}>
        <svg width={width} height={lines * HEIGHT} aria-hidden="true">
          {rows.map((values, row) => {
            const [[x0, last], [x1, actual], [x2, forecast]] = values.map((value, column) => [
              x(row, column),
              y(value),
            ]);
            return (
              <g key={row} transform={`translate(0 ${drop(row)})`}>
                {row % perLine === 0 && <Grid ticks={ticks} y={y} left={left} right={width} show={show} />}
                <rect class="metrics-panel" x={x1 - panel / 2 + 3} y={2} width={panel - 6} height={HEIGHT - 4} rx={8} />
                <path class="plot-line tone-c" stroke-width={2} d={`M${x0} ${last}L${x1} ${actual}`} />
                <path class="plot-line plot-dashed tone-edge" d={`M${x0} ${last}H${x2 + 12}`} />
                <path class="metrics-gap" d={`M${x1} ${actual}H${x2 + 3}V${forecast}h-6V${actual}`} />
                {values.map((value, column) => marker(column, x(row, column), y(value)))}
                <text x={x1} y={HEIGHT - 9}>
                  {t.rowNumber({ row: row + 1 })}
                </text>
              </g>
            );
          })}
        </svg>
        {rows.flatMap((values, row) =>
          DRAGGED.map((column) => (
            <Handle
              key={`${column}-${row}`}
              {...handle}
              label={t.cell({ row: row + 1, column: t[COLUMNS[column]]() })}
              value={values[column]}
              text={show(values[column])}
              disabled={isHidden("rows")}
              onChange={(value) => editCell(row, column, value)}
              x={x(row, column)}
              y={y(values[column]) + drop(row)}
              width={26}
              class={`handle-halo tone-${TONES[column]}`}
              testId={`point-${COLUMNS[column]}-${row + 1}`}
            />
          )),
        )}
      </div>
    </div>
  );
}
