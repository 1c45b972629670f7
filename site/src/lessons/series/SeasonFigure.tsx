import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { fixed } from "../../platform/ui/format";
import { Handle } from "../../platform/ui/Handle";
import { LineChart } from "../../platform/ui/LineChart";
import { Grid, linear } from "../../platform/ui/plot";
import { GeneratedNote, SampleCredit } from "../../platform/ui/SampleCredit";
import { useWidth } from "../../platform/ui/useWidth";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const [LEFT, TOP, BOTTOM, HEIGHT] = [36, 16, 178, 220];

function Lags({ correlations }: { correlations: number[] }) {
  const [box, width] = useWidth();
  const lag = settings.lag.value;
  const most = correlations.length - 1;
  const x = linear(0, most, LEFT + 12, width - 16);
  const y = linear(-1, 1, BOTTOM, TOP);
  const choose = (next: number) => {
    settings.lag.value = next;
  };
  return (
    <div>
      <p class="chart-title">{t.byLag()}</p>
      <div class="plot" ref={box}>
        <svg width={width} height={HEIGHT} role="img" aria-label={t.byLag()}>
          <Grid ticks={[-1, -0.5, 0, 0.5, 1]} y={y} left={LEFT} right={width} />
          {correlations.map((value, each) => (
            <g key={each} transform={`translate(${x(each)} 0)`}>
              <line class={`series-stem ${each === lag ? "tone-f" : ""}`} y1={y(0)} y2={y(value)} />
              {each % 6 === 0 && <text y={BOTTOM + 20}>{each}</text>}
            </g>
          ))}
          <text x={(LEFT + width) / 2} y={HEIGHT - 4}>
            {t.lag()}
          </text>
        </svg>
        <Handle
          axis="x"
          label={t.lagHandle()}
          value={lag}
          min={0}
          max={most}
          step={1}
          onChange={choose}
          disabled={isHidden("lag")}
          pixelsPerUnit={x(1) - x(0)}
          x={x(lag)}
          y={y(correlations[lag])}
          class="handle-dot tone-f"
          testId="drag-lag"
        />
      </div>
      <ChartTable
        caption={t.byLag()}
        head={[t.lag(), t.autocorrelation()]}
        count={most + 1}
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
  return (
    <Figure title={t.seasonTitle()} sources={[seasons]} tools={<Control setting={data} bare />}>
      <div class="controls">
        <Control setting={lag} tone="f" />
        {data.value === "generated" &&
          [period, noise].map((setting) => <Control key={setting.name} setting={setting} />)}
        <p class="stat tone-f series-correlation">
          <span class="field-label">{t.autocorrelation()}</span>
          <Value value={shown?.autocorrelations[lag.value]} testId="correlation" />
        </p>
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
          {shown.credit ? (
            <SampleCredit name={shown.data} credit={shown.credit} />
          ) : (
            <GeneratedNote>{t.waveNote()}</GeneratedNote>
          )}
        </>
      )}
    </Figure>
  );
}
