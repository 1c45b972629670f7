import type { WorkedRow } from "../../generated/labs";
import { isHidden } from "../../platform/state/page";
import { NumberField } from "../../platform/ui/inputs";
import { tidy } from "../../platform/ui/plot";
import { Table } from "../../platform/ui/Table";
import { Value } from "../../platform/ui/Value";
import { COLUMNS, editCell, RANGE, type Row, TONES } from "./settings";
import { inPercent, Score, term } from "./show";
import { t } from "./strings";

function Arrow({ sign, tone }: { sign: number; tone: string }) {
  return (
    <span role="img" class={`tone-${tone}`} aria-label={[t.down, t.level, t.up][sign + 1]()}>
      {["▼", "=", "▲"][sign + 1]}
    </span>
  );
}

const working = ({ error, squared, percent, real, called, hit }: WorkedRow) => [
  <Value key="error" value={error} show={term} />,
  <Value key="squared" value={squared} show={term} />,
  <Score key="percent" value={percent} show={inPercent} />,
  <>
    <Arrow sign={real} tone="c" /> <Arrow sign={called} tone="f" />{" "}
    <b class={hit === null ? "tone-x" : hit ? "tone-good" : "tone-error"}>
      {hit === null ? t.leftOut() : hit ? t.hit() : t.miss()}
    </b>
  </>,
];

export function WorkTable({ rows, scale, worked }: { rows: Row[]; scale: number; worked: WorkedRow[] }) {
  const given = COLUMNS.map((name, column) => (
    <span key={name} class={`tone-${TONES[column]}`}>
      {t[name]()}
    </span>
  ));
  const steps = [
    [t.error(), "|y − ŷ|"],
    [t.squared(), "(y − ŷ)²"],
    [t.share(), "|y − ŷ| / |y|"],
    [t.moves(), t.realAndCalled()],
  ].map(([name, rule]) => [
    name,
    " ",
    <span key={rule} class="hint">
      {rule}
    </span>,
  ]);
  const boxes = (row: number) =>
    COLUMNS.map((name, column) => (
      <NumberField
        key={name}
        bare
        label={t.cell({ row: row + 1, column: t[name]() })}
        name={`${name}-${row + 1}`}
        disabled={isHidden("rows")}
        min={RANGE.min * scale}
        max={RANGE.max * scale}
        step={RANGE.step}
        value={tidy(rows[row][column] * scale)}
        onChange={(value) => editCell(row, column, tidy(value / scale))}
      />
    ));
  const lines = rows.map((_, row) => [
    row + 1,
    ...boxes(row),
    ...(worked[row] ? working(worked[row]) : steps.map(() => "")),
  ]);
  return (
    <div class="scrolls" tabIndex={0}>
      <Table
        class="metrics-table"
        testId="worksheet"
        caption={t.worksheet()}
        head={[t.row(), ...given, ...steps]}
        rows={lines}
      />
    </div>
  );
}
