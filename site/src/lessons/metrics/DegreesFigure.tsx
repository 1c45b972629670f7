import type { DegreeScores } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { language } from "../../platform/state/words";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { fixed } from "../../platform/ui/format";
import { LineChart } from "../../platform/ui/LineChart";
import { SampleCredit } from "../../platform/ui/SampleCredit";
import { Table } from "../../platform/ui/Table";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const monthName = (month: number) => new Date(2013, month - 1).toLocaleString(language.value, { month: "long" });

function rowOf({ unit, mae, mape, zeros }: DegreeScores) {
  const error = <Value value={mae} show={(value) => `${fixed(value)} ${unit}`} />;
  const share = <Value value={mape} show={(value) => `${fixed(value, 1)}%`} testId={`mape-${unit.at(-1)}`} />;
  const undefinedShare = <span class="tone-error">{t.zeroDays({ count: zeros })}</span>;
  return [unit, error, mape === null ? undefinedShare : share];
}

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
          <Table class="metrics-degrees" head={[t.unit(), "MAE", "MAPE"]} rows={data.units.map(rowOf)} />
          <SampleCredit name="jfk" credit={data.credit} />
        </>
      )}
    </Figure>
  );
}
