/** Lesson 4's plot for all three cells. It ends lesson 6. */
import { THREE } from "../../figures/race/contestants";
import { Change } from "../../figures/reach/Change";
import { ReachBench } from "../../figures/reach/DistanceChart";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { fixed, tenths } from "../../platform/ui/format";
import { settings } from "./settings";
import { t } from "./strings";

export function CompareFigure() {
  const { length, bias, seed } = settings;
  const answer = useCall("gru.compare", { length: length.value, bias: bias.value, seed: seed.value });
  const run = answer.data;
  const lines = run ? THREE.map(({ name, ...look }) => ({ ...look, values: run.sizes[name] })) : [];
  return (
    <Figure title={t.compareTitle()} sources={[answer]}>
      <ReachBench lines={lines} span={[1e-6, 10]} seed={seed}>
        <div>
          <Control setting={bias} tone="f" show={tenths} />
          {run && <p class="hint">{t.keeps({ keep: fixed(run.keep) })}</p>}
        </div>
        <Control setting={length} />
        {lines.map(({ label: cell, tone, values }) => {
          const distance = values.length - 1;
          const label = t.cellAt({ cell, distance });
          return <Change key={cell} label={label} to={values[distance]} tone={tone} testId={`farthest-${tone}`} />;
        })}
      </ReachBench>
    </Figure>
  );
}
