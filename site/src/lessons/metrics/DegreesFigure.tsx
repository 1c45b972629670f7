import { useCall } from "../../platform/python/hooks";
import { language } from "../../platform/state/words";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { fixed } from "../../platform/ui/format";
import { LineChart } from "../../platform/ui/LineChart";
import { SampleCredit } from "../../platform/ui/SampleCredit";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const monthName = (month: number) => new Date(2013, month - 1).toLocaleString(language.value, { month: "long" });

export function DegreesFigure() {
  const month = useCall("metrics.degrees", { month: settings.month.value });
  const data = month.data;
  return (
    <Figure narrow title={t.degreesTitle()} sources={[month]}>
      <Control setting={settings.month} show={monthName} />
      {data && (
        <>
          <LineChart
            title={t.temperature()}
            yLabel="°C"
            x={data.days}
            xLabel={t.day()}
            lines={[
              { label: t.actual(), tone: "c", values: data.actual },
              { label: t.yesterday(), tone: "f", values: data.forecast, dash: [5, 4] },
            ]}
            yRange={[-10, 32]}
            height={200}
          />
          <table class="metrics-degrees">
            <thead>
              <tr>
                {[t.unit(), "MAE", "MAPE"].map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {data.units.map(({ unit, mae, mape, zeros }) => (
                <tr key={unit}>
                  <th scope="row">{unit}</th>
                  <td>
                    <Value value={mae} /> {unit}
                  </td>
                  <td>
                    {mape === null ? (
                      <span class="tone-error">{t.zeroDays({ count: zeros })}</span>
                    ) : (
                      <Value value={mape} show={(value) => `${fixed(value, 1)}%`} testId={`mape-${unit.at(-1)}`} />
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <SampleCredit name="jfk" credit={data.credit} />
        </>
      )}
    </Figure>
  );
}
