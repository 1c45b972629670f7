/** Lesson 4's plot for all three cells. It ends lesson 6. */

import { Change } from "../../figures/reach/Change";
import { DistanceChart, SeedFold } from "../../figures/reach/DistanceChart";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { fixed, tenths } from "../../platform/ui/format";
import { settings } from "./settings";
import { t } from "./strings";

const DASHES = { rnn: [5, 3], lstm: undefined, gru: [12, 3, 3, 3] };

export function CompareFigure() {
  const { length, bias, seed } = settings;
  const answer = useCall("gru.compare", { length: length.value, bias: bias.value, seed: seed.value });
  const run = answer.data;
  return (
    <Figure title={t.compareTitle()} sources={[answer]}>
      <div class="reach-bench">
        <div class="stack">
          <div>
            <Control setting={bias} tone="f" show={tenths} />
            {run && <p class="hint">{t.keeps({ keep: fixed(run.keep) })}</p>}
          </div>
          <Control setting={length} />
          {run?.cells.map(({ cell, sizes }) => (
            <Change
              key={cell}
              label={t.cellAt({ cell: cell.toUpperCase(), distance: sizes.length - 1 })}
              to={sizes[sizes.length - 1]}
              tone={cell}
              testId={`farthest-${cell}`}
            />
          ))}
        </div>
        {run && (
          <div>
            <DistanceChart
              span={[1e-6, 10]}
              lines={run.cells.map(({ cell, sizes }) => ({
                label: cell.toUpperCase(),
                tone: cell,
                dash: DASHES[cell],
                width: 3,
                values: sizes,
              }))}
            />
            <SeedFold seed={seed} />
          </div>
        )}
      </div>
    </Figure>
  );
}
