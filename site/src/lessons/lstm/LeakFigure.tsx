import { useCall } from "../../python/hooks";
import { Control } from "../../ui/Control";
import { Figure } from "../../ui/Figure";
import { fixed, percent } from "../../ui/format";
import { LineChart } from "../../ui/LineChart";
import { Value } from "../../ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const STEPS = 50;

export function LeakFigure() {
  const leak = useCall("lstm.leak", { keep: settings.keep.value, steps: STEPS });
  const left = leak.data;
  return (
    <Figure narrow title={t.leakTitle()} sources={[leak]}>
      <div class="controls">
        <Control setting={settings.keep} tone="f" show={(value) => fixed(value, 3)} />
        <p class="stat tone-c">
          <span class="field-label">{t.leftAfter({ steps: STEPS })}</span>
          <Value value={left?.at(-1)} show={(share) => percent(share, 1)} testId="left" />
        </p>
      </div>
      {left && (
        <LineChart
          title={t.left()}
          yLabel={t.ofFirst()}
          x={left.map((_, step) => step)}
          lines={[{ label: "c", tone: "c", values: left, width: 3 }]}
          xLabel={t.stepsPassed()}
          yRange={[0, 1]}
          showY={percent}
          height={190}
        />
      )}
    </Figure>
  );
}
