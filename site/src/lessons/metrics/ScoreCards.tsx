import type { WorkedScores, Worksheet } from "../../generated/labs";
import { percent } from "../../platform/ui/format";
import { Value } from "../../platform/ui/Value";
import { inPercent, Score, score, term } from "./show";
import { t } from "./strings";

type CardProps = {
  sheet: Worksheet;
  name: keyof WorkedScores;
  show(value: number): string;
  filled: string;
  note?: string;
};

function Card({ sheet, name, show, filled, note }: CardProps) {
  const [value, baseline] = [sheet.scores[name], sheet.baseline[name]];
  return (
    <div class="metrics-card panel">
      <p class="chart-title">{t[name]()}</p>
      <p class="hint">{t[`${name}Rule`]()}</p>
      {filled && <p>= {filled}</p>}
      {note && <p class="chart-title">{note}</p>}
      <p class="metrics-score">
        <Score value={value} show={show} testId={name} />
      </p>
      <p class="hint spread metrics-baseline">
        {name === "direction" ? t.alwaysUp() : t.lastValue()}
        <Value value={baseline} show={show} testId={`baseline-${name}`} />
      </p>
    </div>
  );
}

/** Each score in symbols, then filled with the table's numbers, above its baseline's. */
export function ScoreCards({ sheet }: { sheet: Worksheet }) {
  const { rows, zeros, flat, hits } = sheet;
  const mean = (terms: string[]) => `(${terms.join(" + ")}) / ${rows.length}`;
  return (
    <div class="metrics-cards columns" data-watch>
      <Card sheet={sheet} name="mae" show={score} filled={mean(rows.map((row) => term(row.error)))} />
      <Card sheet={sheet} name="rmse" show={score} filled={`√(${mean(rows.map((row) => term(row.squared)))})`} />
      <Card
        sheet={sheet}
        name="mape"
        show={inPercent}
        filled={zeros ? "" : mean(rows.flatMap((row) => (row.percent === null ? [] : inPercent(row.percent))))}
        note={zeros ? t.zeros({ count: zeros }) : undefined}
      />
      <Card
        sheet={sheet}
        name="direction"
        show={(share) => percent(share, 1)}
        filled={`${hits} / ${rows.length - flat}`}
        note={flat ? t.flatRows({ count: flat }) : undefined}
      />
    </div>
  );
}
