import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { fixed } from "../../platform/ui/format";
import { LineChart } from "../../platform/ui/LineChart";
import { GeneratedNote, SampleCredit } from "../../platform/ui/SampleCredit";
import { Value } from "../../platform/ui/Value";
import { nextSeed, settings } from "./settings";
import { t } from "./strings";

const SPLITS = ["in_order", "shuffled"] as const;

export function ExamFigure() {
  const exams = useCall("series.exams", { data: settings.exam.value, seed: settings.seed.value });
  const { data } = exams;
  const [across, up, unit] = data?.credit ? [t.dayOfYear(), t.high(), "°C"] : [t.diameter(), t.weight(), "g"];
  const tools = (
    <>
      <Control setting={settings.exam} bare />
      {!isHidden("seed") && (
        <button type="button" onClick={nextSeed}>
          {t.reshuffle()}
        </button>
      )}
    </>
  );
  return (
    <Figure title={t.examTitle()} sources={[exams]} tools={tools}>
      {data && (
        <>
          <div class="columns">
            {SPLITS.map((split) => (
              <div key={split} class="stack">
                <p class="stat">
                  <span class="field-label">{t.error({ split: t[split]() })}</span>
                  <Value
                    value={data[split].error}
                    show={(error) => `${fixed(error, 1)} ${unit}`}
                    testId={`error-${split}`}
                  />
                </p>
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
          {data.credit ? (
            <SampleCredit name="seattle" credit={data.credit} />
          ) : (
            <GeneratedNote>{t.fruitNote()}</GeneratedNote>
          )}
        </>
      )}
    </Figure>
  );
}
