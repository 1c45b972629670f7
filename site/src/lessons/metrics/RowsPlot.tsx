import { isHidden } from "../../platform/state/page";
import { brief } from "../../platform/ui/format";
import { Handle } from "../../platform/ui/Handle";
import { Grid, gridMargin, useDragAxis } from "../../platform/ui/plot";
import { useWidth } from "../../platform/ui/useWidth";
import { COLUMNS, editCell, RANGE, type Row } from "./settings";
import { t } from "./strings";

const [TOP, BOTTOM, HEIGHT] = [18, 268, 300];
const LEAST_PANEL = 80;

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
  return (
    <div>
      <ul class="legend">
        {COLUMNS.map((name) => (
          <li key={name} class={`metrics-key metrics-${name}`}>
            {t[name]()}
          </li>
        ))}
        <li class="metrics-key metrics-error">{t.error()}</li>
      </ul>
      <div class="plot" ref={box}>
        <svg width={width} height={lines * HEIGHT} aria-hidden="true">
          {rows.map(([last, actual, forecast], row) => (
            <g key={row} transform={`translate(0 ${drop(row)})`}>
              {row % perLine === 0 && <Grid ticks={ticks} y={y} left={left} right={width} show={show} />}
              <rect
                class="metrics-panel"
                x={x(row, 1) - panel / 2 + 3}
                y={2}
                width={panel - 6}
                height={HEIGHT - 4}
                rx={8}
              />
              <path class="metrics-move" d={`M${x(row, 0)} ${y(last)}L${x(row, 1)} ${y(actual)}`} />
              <path class="metrics-level" d={`M${x(row, 0)} ${y(last)}H${x(row, 2) + 12}`} />
              <path class="metrics-gap" d={`M${x(row, 2)} ${y(actual)}V${y(forecast)}`} />
              <path class="metrics-foot" d={`M${x(row, 1)} ${y(actual)}H${x(row, 2) + 5}`} />
              <rect
                class="metrics-last"
                fill="currentColor"
                x={x(row, 0) - 5}
                y={y(last) - 5}
                width={10}
                height={10}
                rx={2}
              />
              <text x={x(row, 1)} y={HEIGHT - 9}>
                {t.rowNumber({ row: row + 1 })}
              </text>
            </g>
          ))}
        </svg>
        {rows.flatMap((values, row) =>
          COLUMNS.map(
            (name, column) =>
              name !== "last" && (
                <Handle
                  key={`${name}-${row}`}
                  {...handle}
                  label={t.cell({ row: row + 1, column: t[name]() })}
                  value={values[column]}
                  text={show(values[column])}
                  disabled={isHidden("rows")}
                  onChange={(value) => editCell(row, column, value)}
                  x={x(row, column)}
                  y={y(values[column]) + drop(row)}
                  width={26}
                  class={`handle-dot metrics-${name}`}
                  testId={`point-${name}-${row + 1}`}
                />
              ),
          ),
        )}
      </div>
    </div>
  );
}
