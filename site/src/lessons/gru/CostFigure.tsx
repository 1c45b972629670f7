import { useCall } from "../../platform/python/hooks";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief } from "../../platform/ui/format";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const COLUMNS = ["parameters", "multiplications"] as const;

export function CostFigure() {
  const costs = useCall("gru.costs", { inputs: settings.inputs.value, units: settings.hidden.value });
  const rows = costs.data ?? [];
  return (
    <Figure narrow title={t.costTitle()} sources={[costs]}>
      <div class="controls">
        <Control setting={settings.hidden} />
        <Control setting={settings.inputs} />
      </div>
      <table class="costs">
        <thead>
          <tr>
            {[t.cell, t.sets, t.parameters, t.multiplications].map((name, index) => (
              <th key={index} scope="col">
                {name()}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.cell} class={`tone-${row.cell}`}>
              <th scope="row">{row.cell.toUpperCase()}</th>
              <td>{row.sets}</td>
              {COLUMNS.map((column) => (
                <td key={column}>
                  <Value value={row[column]} show={brief} testId={`${column}-${row.cell}`} />
                  <span
                    class="bar"
                    style={{ "--share": row[column] / Math.max(...rows.map((other) => other[column])) }}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Figure>
  );
}
