/** Every other guess, beside the top of the file as it was written. */
import type { Choices, DataProblem } from "../../generated/labs";
import { DataTable } from "../../platform/ui/DataTable";
import { Fold } from "../../platform/ui/Fold";
import { Select } from "../../platform/ui/inputs";
import { type ChoicesProps, Filter, filtersInUse } from "./ColumnChoices";
import { OPTIONS, optionTitle, t } from "./strings";

/** The choices that are one word, picked from a list. */
type Listed = Exclude<keyof Choices & keyof typeof t, "inputs">;

const MOST_HEADER_ROWS = 500;
const MOST_TIME_PARTS = 4;

export function ReadingChoices({ problem, ...props }: ChoicesProps & { problem: DataProblem | null }) {
  const needed = Boolean(problem?.code.startsWith("table.")) && !["where", "blanks"].includes(problem?.choice ?? "");
  return (
    <Fold key={needed && props.source.name} summary={t.howItIsRead()} open={needed}>
      <div class="stack">
        <Guesses {...props} />
        <RawRows rows={props.guesses.raw_rows} />
      </div>
    </Fold>
  );
}

/** A list's options. While nothing is settled, the first one says so. */
function titled<T>(now: T | undefined, values: T[], title: (value: T) => string): [T | undefined, string][] {
  const options = values.map((value): [T, string] => [value, title(value)]);
  return now === undefined ? [[undefined, t.undecided()], ...options] : options;
}

function Guesses(props: ChoicesProps) {
  const { source, guesses, onChoose } = props;
  const { settled, options, raw_rows } = guesses;
  const now: Choices = { ...settled, ...source.choices };
  const parts = now.time_parts ?? [];
  const spare = options.columns.filter((name) => name !== now.time);
  const lastHeaderRow = Math.min(Math.max(raw_rows.length, now.header_row ?? 0), MOST_HEADER_ROWS);
  const headerRows = Array.from({ length: lastHeaderRow + 1 }, (_, row) => row);
  const shownAbove = settled.value === undefined ? [] : filtersInUse(props);
  const filters = Object.keys(options.filters).filter((column) => !shownAbove.includes(column));

  const pick = (choice: Listed, values: string[] = Object.keys(OPTIONS[choice] ?? {})) =>
    values.length > 1 && (
      <Select
        label={t[choice]()}
        name={choice}
        value={now[choice]}
        options={titled(now[choice], values, (value) => optionTitle(choice, value))}
        onChange={(value) => onChoose({ [choice]: value })}
      />
    );
  const part = (index: number) => (
    <Select
      key={index}
      label={index === 0 ? t.timePart() : t.nextTimePart()}
      name="time_parts"
      value={parts[index] ?? ""}
      options={["", ...spare].map((name) => [name, name || t.none()])}
      onChange={(name) => onChoose({ time_parts: [...parts.slice(0, index), ...(name ? [name] : [])] })}
    />
  );

  return (
    <div class="data-guesses">
      {settled.encoding && pick("encoding")}
      {pick("sheet", options.sheets)}
      {options.sheets.length === 0 && pick("separator")}
      {pick("layout")}
      <Select
        label={t.headerRow()}
        name="header_row"
        value={now.header_row}
        options={titled(now.header_row, headerRows, (row) => (row === 0 ? t.none() : t.rowNumber({ row })))}
        onChange={(row) => onChoose({ header_row: row })}
      />
      {pick("time", ["", ...(now.layout === "rows" ? options.columns : options.columns.slice(0, 1))])}
      {now.time && now.layout === "rows" && [...parts, ""].slice(0, MOST_TIME_PARTS).map((_, index) => part(index))}
      {pick("order", options.orders)}
      {pick("period", options.periods)}
      {pick("decimal")}
      {now.suffix && pick("suffix")}
      {now.triangle && pick("triangle")}
      {filters.map((column) => (
        <Filter key={column} column={column} {...props} />
      ))}
      {options.with_blanks.map((column) => (
        <Select
          key={column}
          label={t.blanksOf({ column })}
          name="blanks"
          value={now.blanks?.[column] ?? "missing"}
          options={(["missing", "zero"] as const).map((meaning) => [meaning, optionTitle("blanks", meaning)])}
          onChange={(meaning) => onChoose({ blanks: { ...now.blanks, [column]: meaning } })}
        />
      ))}
      {settled.placeholders && pick("placeholders")}
      {now.duplicates && pick("duplicates")}
    </div>
  );
}

function RawRows({ rows }: { rows: string[][] }) {
  if (rows.length === 0) return null;
  return (
    <div class="data-raw">
      <p class="chart-title">{t.rawRows()}</p>
      <DataTable
        caption={t.rawRows()}
        head={[t.row(), ...rows[0].map((_, column) => String.fromCharCode(65 + column))]}
        count={rows.length}
        row={(index) => [index + 1, ...rows[index]]}
      />
    </div>
  );
}
