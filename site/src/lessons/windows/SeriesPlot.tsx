import { useLayoutEffect } from "preact/hooks";
import limits from "../../generated/limits.json";
import { isHidden } from "../../platform/state/page";
import type { Setting } from "../../platform/state/settings";
import { brief } from "../../platform/ui/format";
import { dragging, Handle } from "../../platform/ui/Handle";
import { Grid, gridMargin, pathOf, useDragAxis, XAxis } from "../../platform/ui/plot";
import { useWidth } from "../../platform/ui/useWidth";
import { settings } from "./settings";
import { t } from "./strings";

const [TOP, BOTTOM, LANE, HEIGHT] = [22, 226, 278, 300];
const LEAST_COLUMN = 46;
const LARGEST = limits.windows.value.max;

type Props = { values: number[]; sample: number | null; onEdit(values: number[]): void };
type LaneProps = { length: number; sample: number; column: number; x(row: number): number };

/** The window, its right edge and its label. None can be dragged off the series. */
function Lane({ length, sample, column, x }: LaneProps) {
  const { window, horizon } = settings;
  const last = sample + window.value - 2;
  const spare = length - 1 - last - horizon.value;
  const common = { pixelsPerUnit: column, y: LANE };
  const sizing = (setting: Setting<number>) => ({
    ...common,
    ...dragging(setting),
    max: Math.min(setting.value + spare, dragging(setting).max),
    onChange: (size: number) => {
      settings.sample.value = sample;
      setting.value = size;
    },
  });
  const position = { ...common, ...dragging(settings.sample), value: sample, max: sample + spare, disabled: false };
  const edge = x(last + 0.5);
  const width = window.value * column - 26;
  return (
    <>
      <Handle
        {...position}
        label={t.position()}
        x={edge - 26 - width / 2}
        width={width}
        class="handle-pill windows-bar"
      >
        X
      </Handle>
      <Handle {...sizing(window)} label={t.resize()} x={edge - 12} width={24} class="handle-pill windows-edge">
        ↔
      </Handle>
      <Handle
        {...sizing(horizon)}
        label={t.labelHandle()}
        x={x(last + horizon.value)}
        class="handle-pill windows-label"
      >
        y
      </Handle>
    </>
  );
}

export function SeriesPlot({ values, sample, onEdit }: Props) {
  const [box, room] = useWidth();
  const { ticks, y, handle } = useDragAxis(values, BOTTOM, TOP, LARGEST);
  const left = gridMargin(ticks);
  const column = Math.max((room - left - 4) / values.length, LEAST_COLUMN);
  const width = Math.floor(left + column * values.length + 4);
  const x = (row: number) => left + (row + 0.5) * column;

  const first = (sample ?? 0) - 1;
  const last = first + settings.window.value - 1;
  const label = last + settings.horizon.value;
  const tone = (row: number) =>
    sample && row >= first && row <= last ? "tone-c" : sample && row === label ? "tone-f" : "tone-x";
  const shade = (row: number, rows: number) => (
    <rect class={`windows-shade ${tone(row)}`} x={x(row - 0.5)} y={2} width={rows * column} height={LANE - 22} rx={8} />
  );

  // A long series scrolls. Follow the window, unless the student has hold of it.
  useLayoutEffect(() => {
    const view = box.current;
    if (!view || !sample || view.matches(":active")) return;
    view.scrollLeft = Math.min(Math.max(view.scrollLeft, x(label + 0.5) - room), first && x(first - 0.5));
  }, [first, label, room]);

  return (
    <div class="scrolls" ref={box}>
      <div class="plot" style={{ width: `${width}px` }}>
        <svg width={width} height={HEIGHT} aria-hidden="true">
          {sample && (
            <>
              {shade(first, last - first + 1)}
              {shade(label, 1)}
              <path class="plot-line plot-dashed tone-f" stroke-width={2} d={`M${x(last + 0.5)} ${LANE}H${x(label)}`} />
            </>
          )}
          <Grid ticks={ticks} y={y} left={left} right={width} />
          <XAxis ticks={values.map((_, row) => row + 1)} x={(time) => x(time - 1)} y={BOTTOM + 7} />
          <text x={left - 12} y={BOTTOM + 26}>
            t
          </text>
          <path class="plot-line tone-edge" stroke-width={2} d={pathOf(values, x, y)} />
          {values.map((value, row) => (
            <g key={row} class={tone(row)} transform={`translate(${x(row)} ${y(value)})`}>
              <circle class="plot-point" r={7} />
              <text class="plot-label windows-value" y={-19}>
                {brief(value, 4)}
              </text>
            </g>
          ))}
        </svg>
        {sample && <Lane length={values.length} sample={sample} column={column} x={x} />}
        {values.map((value, row) => (
          <Handle
            key={row}
            {...handle}
            label={t.valueAt({ time: row + 1 })}
            value={value}
            disabled={isHidden("values")}
            onChange={(next) => onEdit(values.map((old, other) => (other === row ? next : old)))}
            x={x(row)}
            y={y(value)}
            class={`handle-halo ${tone(row)}`}
            testId={`point-${row + 1}`}
          />
        ))}
      </div>
    </div>
  );
}
