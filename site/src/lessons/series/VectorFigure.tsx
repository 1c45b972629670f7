import { Letter } from "../../figures/stepper/Equation";
import type { WeatherVectors } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { wordCode } from "../../platform/python/wording";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { tenths } from "../../platform/ui/format";
import { dragging, Handle } from "../../platform/ui/Handle";
import { linear, pathOf } from "../../platform/ui/plot";
import { SampleCredit } from "../../platform/ui/SampleCredit";
import { Table } from "../../platform/ui/Table";
import { useWidth } from "../../platform/ui/useWidth";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const [HEAD, STRIP] = [36, 56];
const DAYS_SHOWN = 5;
const TONES = ["tone-f", "tone-c", "tone-o", "tone-i"];

type Props = Pick<WeatherVectors, "dates" | "columns"> & { day: number };

const nameOf = (column: string) => wordCode(`samples.${column}`);

function Strips({ dates, columns, day }: Props) {
  const [box, width] = useWidth();
  const x = linear(0, dates.length - 1, 18, width - 18);
  const height = HEAD + columns.length * STRIP;
  return (
    <div class="plot" ref={box}>
      <svg width={width} height={height} aria-hidden="true">
        <path class="plot-line tone-c" stroke-width={2} d={`M${x(day)} ${HEAD / 2}V${height}`} />
        {columns.map(([name, values], strip) => {
          const top = HEAD + strip * STRIP;
          const y = linear(Math.min(...values), Math.max(...values), top + STRIP - 5, top + 12);
          return (
            <g key={name} class={TONES[strip]}>
              <path class="plot-line" opacity={0.75} d={pathOf(values, x, y)} />
              <circle class="plot-point" cx={x(day)} cy={y(values[day])} r={5} />
              <text class="plot-label plot-start" x={0} y={top + 10}>
                {nameOf(name)}
              </text>
            </g>
          );
        })}
      </svg>
      <Handle
        {...dragging(settings.day)}
        label={t.dayHandle()}
        text={dates[day]}
        pixelsPerUnit={x(1) - x(0)}
        x={x(day)}
        y={HEAD / 2}
        class="handle-pill"
      >
        t
      </Handle>
    </div>
  );
}

function Vectors({ dates, columns, day }: Props) {
  const first = Math.min(Math.max(day - 2, 0), dates.length - DAYS_SHOWN);
  const days = Array.from({ length: DAYS_SHOWN }, (_, n) => first + n);
  const kind = (each: number) => (each === day ? "series-chosen" : Math.abs(each - day) > 1 ? "series-far" : "");
  const head = days.map((each) => (
    <th key={each} scope="col" class={kind(each)}>
      <span class="series-symbol">
        <Letter name="x" sub={each + 1} />
      </span>
      {dates[each].slice(5)}
    </th>
  ));
  const rows = columns.map(([name, values], row) => {
    const cells = days.map((each) => (
      <td key={each} class={kind(each)}>
        <Value value={values[each]} show={tenths} />
      </td>
    ));
    return { class: TONES[row], cells: [nameOf(name), ...cells] };
  });
  return (
    <div class="scrolls" tabIndex={0}>
      <Table class="series-vectors" caption={t.vectors()} head={[t.date(), ...head]} rows={rows} />
    </div>
  );
}

export function VectorFigure() {
  const weather = useCall("series.vectors", {});
  const { data } = weather;
  const features = settings.features.value;
  const shown = data && { dates: data.dates, columns: data.columns.slice(0, features), day: settings.day.value - 1 };
  return (
    <Figure title={t.vectorTitle()} sources={[weather]}>
      <div class="controls">
        <Control setting={settings.day} />
        <Control setting={settings.features} />
      </div>
      {data && shown && (
        <>
          <div class="columns">
            <Strips {...shown} />
            <div class="stack">
              <Vectors {...shown} />
              <p>{t.shape({ features, days: data.dates.length })}</p>
            </div>
          </div>
          <SampleCredit name="jfk" credit={data.credit} />
        </>
      )}
    </Figure>
  );
}
