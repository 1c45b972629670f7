/** An untrained cell's weights, its values step by step, and its gradient by distance. */
import { useSignal } from "@preact/signals";
import { DistanceChart } from "../../../figures/reach/DistanceChart";
import type { CellWeights } from "../../../generated/labs";
import type { OwnCell } from "../../../lab/cells";
import { useCall } from "../../../platform/python/hooks";
import { ErrorNotice } from "../../../platform/ui/Figure";
import { brief } from "../../../platform/ui/format";
import { Select } from "../../../platform/ui/inputs";
import { LineChart } from "../../../platform/ui/LineChart";
import { Notice } from "../../../platform/ui/Notice";
import { Table } from "../../../platform/ui/Table";
import { contestants } from "./Race";
import { t } from "./strings";

const DASHES = [undefined, [6, 3], [2, 3], [9, 3, 2, 3]];
const TONES = ["c", "f", "i", "o"];

export function Inside({ cell, weights: { weights, inputs, units } }: { cell: OwnCell; weights: CellWeights }) {
  const { data, error } = useCall("code.workshop.inside", { cell });
  const chosen = useSignal("");
  if (error) return <ErrorNotice error={error} />;
  if (!data) return null;
  const names = Object.keys(data.values);
  const name = [chosen.value, cell.states.at(-1)].find((one) => one && names.includes(one)) ?? names[0];
  const lines = data.values[name].map((values, n) => ({
    label: t.unit({ number: n + 1 }),
    tone: TONES[n],
    dash: DASHES[n],
    values,
  }));
  const reach = contestants().flatMap(({ name, ...line }) =>
    name in data.gradients ? { ...line, values: data.gradients[name], width: name === "own" ? 3.5 : 1.5 } : [],
  );
  return (
    <>
      <p class="hint">{t.untrained()}</p>
      <div class="split" data-testid="inside">
        <div class="stack">
          <Select
            name="variable"
            label={t.variable()}
            value={name}
            options={names.map((one) => [one, one])}
            onChange={(one) => (chosen.value = one)}
          />
          <LineChart
            title={t.values({ name })}
            x={lines[0].values.map((_, n) => n + 1)}
            xLabel={t.word()}
            lines={lines}
          />
        </div>
        <div class="stack">
          <DistanceChart lines={reach} span={[1e-6, 10]} />
          {!data.gradients.own && <Notice kind="warning">{t.overflow()}</Notice>}
        </div>
      </div>
      <Table
        titled
        caption={t.weights({ inputs, units })}
        head={[t.name(), t.shape(), t.howMany()]}
        rows={weights.map(({ names, shape, count }) => [
          names.join(", "),
          shape.join("\u00a0×\u00a0"),
          brief(count, 7),
        ])}
      />
    </>
  );
}
