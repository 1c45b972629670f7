import type { WeatherVectors } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { wordCode } from "../../platform/python/wording";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { fixed } from "../../platform/ui/format";
import { Handle } from "../../platform/ui/Handle";
import { linear, pathOf } from "../../platform/ui/plot";
import { SampleCredit } from "../../platform/ui/SampleCredit";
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
  const choose = (next: number) => {
    settings.day.value = next;
  };
  return (
    <div class="plot" ref={box}>
      <svg width={width} height={height} aria-hidden="true">
        <line class="series-cursor" x1={x(day)} x2={x(day)} y1={HEAD / 2} y2={height} />
        {columns.map(([name, values], strip) => {
          const top = HEAD + strip * STRIP;
          const y = linear(Math.min(...values), Math.max(...values), top + STRIP - 5, top + 12);
          return (
            <g key={name} class={`series-strip ${TONES[strip]}`}>
              <path d={pathOf(values, x, y)} />
              <circle cx={x(day)} cy={y(values[day])} r={5} />
              <text x={0} y={top + 10}>
                {nameOf(name)}
              </text>
            </g>
          );
        })}
      </svg>
      <Handle
        axis="x"
        label={t.dayHandle()}
        value={day + 1}
        text={dates[day]}
        min={1}
        max={dates.length}
        step={1}
        onChange={choose}
        disabled={isHidden("day")}
        pixelsPerUnit={x(1) - x(0)}
        x={x(day)}
        y={HEAD / 2}
        class="handle-pill"
        testId="drag-day"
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
  return (
    <div class="scrolls" tabIndex={0}>
      <table class="series-vectors">
        <caption class="unseen">{t.vectors()}</caption>
        <thead>
          <tr>
            <th scope="col">{t.date()}</th>
            {days.map((each) => (
              <th key={each} scope="col" class={kind(each)}>
                <span class="series-symbol">
                  <var>x</var>
                  <sub>{each + 1}</sub>
                </span>
                {dates[each].slice(5)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {columns.map(([name, values], row) => (
            <tr key={name} class={TONES[row]}>
              <th scope="row">{nameOf(name)}</th>
              {days.map((each) => (
                <td key={each} class={kind(each)}>
                  <Value value={values[each]} show={(value) => fixed(value, 1)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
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
