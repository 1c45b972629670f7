import { useLayoutEffect } from "preact/hooks";
import limits from "../../generated/limits.json";
import { isHidden } from "../../platform/state/page";
import { brief } from "../../platform/ui/format";
import { Handle } from "../../platform/ui/Handle";
import { Grid, gridMargin, pathOf, useDragAxis } from "../../platform/ui/plot";
import { useWidth } from "../../platform/ui/useWidth";
import { MOST, settings } from "./settings";
import { t } from "./strings";

const [TOP, BOTTOM, LANE, HEIGHT] = [22, 226, 278, 300];
const LEAST_COLUMN = 46;
const LARGEST = limits.windows.value.max;

type Props = { values: number[]; sample: number | null; onEdit(values: number[]): void };
type LaneProps = { length: number; sample: number; column: number; x(row: number): number };

/** The window, its right edge and its label. None can be dragged off the series. */
function Lane({ length, sample, column, x }: LaneProps) {
  const [window, horizon] = [settings.window.value, settings.horizon.value];
  const last = sample + window - 2;
  const spare = length - 1 - last - horizon;
  const common = { axis: "x", pixelsPerUnit: column, y: LANE, min: 1, step: 1 } as const;
  const sized = (name: "window" | "horizon") => ({
    value: settings[name].value,
    max: Math.min(settings[name].value + spare, MOST[name]),
    testId: `drag-${name}`,
    disabled: isHidden(name),
    onChange: (size: number) => {
      settings.sample.value = sample;
      settings[name].value = size;
    },
  });
  const slide = (to: number) => {
    settings.sample.value = to;
  };
  const edge = x(last + 0.5);
  const width = window * column - 26;
  return (
    <>
      <Handle
        {...common}
        label={t.position()}
        value={sample}
        max={sample + spare}
        onChange={slide}
        x={edge - 26 - width / 2}
        width={width}
        class="handle-pill windows-bar"
        testId="drag-sample"
      >
        X
      </Handle>
      <Handle
        {...common}
        {...sized("window")}
        label={t.resize()}
        x={edge - 12}
        width={24}
        class="handle-pill windows-edge"
      >
        ↔
      </Handle>
      <Handle
        {...common}
        {...sized("horizon")}
        label={t.labelHandle()}
        x={x(last + horizon)}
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
  const shade = (row: number, rows: number) => ({
    x: x(row - 0.5),
    width: rows * column,
    y: 2,
    height: LANE - 22,
    rx: 8,
  });

  // A long series scrolls. Follow the window, unless the student has hold of it.
  useLayoutEffect(() => {
    const view = box.current;
    if (!view || !sample || view.matches(":active")) return;
    view.scrollLeft = Math.min(Math.max(view.scrollLeft, x(label + 0.5) - room), first && x(first - 0.5));
  }, [first, label, room]);

  return (
    <div class="scrolls" ref={box}>
      <div class="plot windows-plot" style={{ width: `${width}px` }}>
        <svg width={width} height={HEIGHT} aria-hidden="true">
          {sample && (
            <>
              <rect class="windows-shade tone-c" {...shade(first, last - first + 1)} />
              <rect class="windows-shade tone-f" {...shade(label, 1)} />
              <path class="windows-reach tone-f" d={`M${x(last + 0.5)} ${LANE}H${x(label)}`} />
            </>
          )}
          <Grid ticks={ticks} y={y} left={left} right={width} />
          <path class="windows-line" d={pathOf(values, x, y)} />
          <text x={left - 12} y={BOTTOM + 26}>
            t
          </text>
          {values.map((value, row) => (
            <g key={row}>
              <text x={x(row)} y={BOTTOM + 26}>
                {row + 1}
              </text>
              <text x={x(row)} y={y(value) - 19} class={`windows-value ${tone(row)}`}>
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
            class={`handle-dot ${tone(row)}`}
            testId={`point-${row + 1}`}
          />
        ))}
      </div>
    </div>
  );
}
