import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { fixed } from "../../platform/ui/format";
import { dragging, Handle } from "../../platform/ui/Handle";
import { LineChart } from "../../platform/ui/LineChart";
import { Grid, linear, XAxis } from "../../platform/ui/plot";
import { SampleCredit } from "../../platform/ui/SampleCredit";
import { useWidth } from "../../platform/ui/useWidth";
import { Stat } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const [LEFT, TOP, BOTTOM, HEIGHT] = [36, 16, 178, 220];

function Lags({ correlations }: { correlations: number[] }) {
  const [box, width] = useWidth();
  const lag = settings.lag.value;
  const x = linear(0, correlations.length - 1, LEFT + 12, width - 16);
  const y = linear(-1, 1, BOTTOM, TOP);
  const stems = correlations.map((value, each) => `M${x(each)} ${y(0)}V${y(value)}`);
  return (
    <div>
      <p class="chart-title">{t.byLag()}</p>
      <div class="plot" ref={box}>
        <svg width={width} height={HEIGHT} role="img" aria-label={t.byLag()}>
          <Grid ticks={[-1, -0.5, 0, 0.5, 1]} y={y} left={LEFT} right={width} />
          <XAxis ticks={[0, 6, 12, 18, 24]} x={x} y={BOTTOM} title={t.lag()} />
          <path class="plot-line tone-edge" stroke-width={7} d={stems.join("")} />
          <path class="plot-line tone-f" stroke-width={7} d={stems[lag]} />
          <circle class="plot-point tone-f" cx={x(lag)} cy={y(correlations[lag])} r={7} />
        </svg>
        <Handle
          {...dragging(settings.lag)}
          label={t.lagHandle()}
          pixelsPerUnit={x(1) - x(0)}
          x={x(lag)}
          y={y(correlations[lag])}
          class="handle-halo tone-f"
        />
      </div>
      <ChartTable
        caption={t.byLag()}
        head={[t.lag(), t.autocorrelation()]}
        count={correlations.length}
        row={(each) => [each, fixed(correlations[each])]}
      />
    </div>
  );
}

export function SeasonFigure() {
  const { data, lag, period, noise } = settings;
  const seasons = useCall("series.seasons", {
    data: data.value,
    lag: lag.value,
    period: period.value,
    noise: noise.value,
  });
  const shown = seasons.data;
  const correlation = shown?.autocorrelations[lag.value];
  return (
    <Figure title={t.seasonTitle()} sources={[seasons]} tools={<Control setting={data} bare />}>
      <div class="controls">
        <Control setting={lag} tone="f" />
        {data.value === "generated" &&
          [period, noise].map((setting) => <Control key={setting.name} setting={setting} />)}
        <Stat
          label={t.autocorrelation()}
          value={correlation}
          tone="f"
          class="series-correlation"
          testId="correlation"
        />
      </div>
      {shown && (
        <>
          <div class="columns">
            <LineChart
              title={t[`${shown.data}Chart`]()}
              x={shown.values.map((_, month) => month + 1)}
              xLabel={t.month()}
              lines={[
                { label: t.original(), tone: "c", values: shown.values, width: 2.5 },
                { label: t.shifted(), tone: "f", values: shown.shifted, dash: [5, 4] },
              ]}
            />
            <Lags correlations={shown.autocorrelations} />
          </div>
          <SampleCredit name={shown.data} credit={shown.credit} note={t.waveNote()} />
        </>
      )}
    </Figure>
  );
}
