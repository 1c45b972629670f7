import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { fixed, percent } from "../../platform/ui/format";
import { LineChart } from "../../platform/ui/LineChart";
import { Stat } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const STEPS = 50;

export function LeakFigure() {
  const leak = useCall("lstm.leak", { keep: settings.keep.value, steps: STEPS });
  const left = leak.data;
  const show = (share: number) => percent(share, 1);
  return (
    <Figure narrow title={t.leakTitle()} sources={[leak]}>
      <div class="controls">
        <Control setting={settings.keep} tone="f" show={(value) => fixed(value, 3)} />
        <Stat label={t.leftAfter({ steps: STEPS })} value={left?.belt.at(-1)} show={show} tone="c" testId="left" />
      </div>
      {left && (
        <LineChart
          title={t.left()}
          x={left.belt.map((_, step) => step)}
          lines={[
            { label: t.lstmBelt(), tone: "c", values: left.belt, width: 3 },
            { label: "RNN", tone: "rnn", values: left.rnn, dash: [5, 3] },
          ]}
          xLabel={t.stepsPassed()}
          yRange={[0, 1]}
          showY={percent}
          height={190}
        />
      )}
    </Figure>
  );
}
