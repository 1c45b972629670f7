import type { WorkedRow } from "../../generated/labs";
import { isHidden } from "../../platform/state/page";
import { NumberField } from "../../platform/ui/inputs";
import { tidy } from "../../platform/ui/plot";
import { Value } from "../../platform/ui/Value";
import { COLUMNS, editCell, RANGE, type Row } from "./settings";
import { inPercent, term } from "./show";
import { t } from "./strings";

function Arrow({ sign, kind }: { sign: number; kind: string }) {
  return (
    <span role="img" class={`metrics-${kind}`} aria-label={[t.down, t.level, t.up][sign + 1]()}>
      {["▼", "=", "▲"][sign + 1]}
    </span>
  );
}

function Working({ error, squared, percent, real, called, hit }: WorkedRow) {
  return (
    <>
      <td>
        <Value value={error} show={term} />
      </td>
      <td>
        <Value value={squared} show={term} />
      </td>
      <td>
        {percent === null ? (
          <span class="tone-error">{t.undefined()}</span>
        ) : (
          <Value value={percent} show={inPercent} />
        )}
      </td>
      <td>
        <Arrow sign={real} kind="actual" /> <Arrow sign={called} kind="forecast" />{" "}
        <b class={hit === null ? "tone-x" : hit ? "tone-good" : "tone-error"}>
          {hit === null ? t.leftOut() : hit ? t.hit() : t.miss()}
        </b>
      </td>
    </>
  );
}

export function WorkTable({ rows, scale, worked }: { rows: Row[]; scale: number; worked: WorkedRow[] }) {
  const steps = [
    [t.error(), "|y − ŷ|"],
    [t.squared(), "(y − ŷ)²"],
    [t.share(), "|y − ŷ| / |y|"],
    [t.moves(), t.realAndCalled()],
  ];
  return (
    <div class="scrolls" tabIndex={0}>
      <table class="metrics-table" data-testid="worksheet">
        <caption class="unseen">{t.worksheet()}</caption>
        <thead>
          <tr>
            <th scope="col">{t.row()}</th>
            {COLUMNS.map((name) => (
              <th key={name} scope="col" class={`metrics-${name}`}>
                {t[name]()}
              </th>
            ))}
            {steps.map(([name, rule]) => (
              <th key={rule} scope="col">
                {name}
                <span class="hint">{rule}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((values, row) => (
            <tr key={row}>
              <th scope="row">{row + 1}</th>
              {COLUMNS.map((name, column) => (
                <td key={name}>
                  <NumberField
                    bare
                    label={t.cell({ row: row + 1, column: t[name]() })}
                    name={`${name}-${row + 1}`}
                    disabled={isHidden("rows")}
                    min={RANGE.min * scale}
                    max={RANGE.max * scale}
                    step={RANGE.step}
                    value={tidy(values[column] * scale)}
                    onChange={(value) => editCell(row, column, tidy(value / scale))}
                  />
                </td>
              ))}
              {worked[row] ? <Working {...worked[row]} /> : <td colSpan={steps.length} />}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
