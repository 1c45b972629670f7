import type { CellCost } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief } from "../../platform/ui/format";
import { Table } from "../../platform/ui/Table";
import { Bar, Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";
import "./gru.css";

export function CostFigure() {
  const call = useCall("gru.costs", { inputs: settings.inputs.value, units: settings.hidden.value });
  const costs = call.data ?? [];
  const measured = (cost: CellCost, name: "parameters" | "multiplications") => (
    <>
      <Value value={cost[name]} show={brief} testId={`${name}-${cost.cell}`} />
      <Bar share={cost[name] / Math.max(...costs.map((other) => other[name]))} />
    </>
  );
  const rows = costs.map((cost) => ({
    class: `tone-${cost.cell}`,
    cells: [cost.cell.toUpperCase(), cost.sets, measured(cost, "parameters"), measured(cost, "multiplications")],
  }));
  return (
    <Figure narrow title={t.costTitle()} sources={[call]}>
      <div class="controls">
        <Control setting={settings.hidden} />
        <Control setting={settings.inputs} />
      </div>
      <Table
        class="gru-costs text-table"
        head={[t.cell(), t.sets(), t.parameters(), t.multiplications()]}
        rows={rows}
      />
    </Figure>
  );
}
