import { useCall } from "../../platform/python/hooks";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { tenths } from "../../platform/ui/format";
import { LineChart } from "../../platform/ui/LineChart";
import { SampleCredit } from "../../platform/ui/SampleCredit";
import { Stat } from "../../platform/ui/Value";
import { nextSeed, settings } from "./settings";
import { t } from "./strings";

const SPLITS = ["in_order", "shuffled"] as const;

export function ExamFigure() {
  const exams = useCall("series.exams", { data: settings.exam.value, seed: settings.seed.value });
  const { data } = exams;
  const [across, up, unit] = data?.credit ? [t.dayOfYear(), t.high(), "°C"] : [t.diameter(), t.weight(), "g"];
  const show = (error: number) => `${tenths(error)} ${unit}`;
  const tools = (
    <>
      <Control setting={settings.exam} bare />
      <Button label={t.reshuffle()} changes="seed" onClick={nextSeed} />
    </>
  );
  return (
    <Figure title={t.examTitle()} sources={[exams]} tools={tools}>
      {data && (
        <>
          <div class="columns">
            {SPLITS.map((split) => (
              <div key={split} class="stack">
                <Stat
                  label={t.error({ split: t[split]() })}
                  value={data[split].error}
                  show={show}
                  testId={`error-${split}`}
                />
                <LineChart
                  title={up}
                  x={data.x}
                  xLabel={across}
                  lines={[
                    { label: t.train(), tone: "edge", values: data[split].train, dots: true },
                    { label: t.test(), tone: "c", values: data[split].test, dots: true },
                    { label: t.answers(), tone: "f", values: data[split].answers, bridgeGaps: true },
                  ]}
                  height={240}
                />
              </div>
            ))}
          </div>
          <SampleCredit name="seattle" credit={data.credit} note={t.fruitNote()} />
        </>
      )}
    </Figure>
  );
}
