import { choice, defineSettings, type Kind, list, number, parseNumber } from "../../platform/state/settings";
import { t } from "./strings";

/** The last input, the actual value and the forecast. */
export type Row = [number, number, number];
export const COLUMNS = ["last", "actual", "forecast"] as const;
export const TONES = ["x", "c", "f"];
export const MOST_ROWS = 8;
export const RANGE = { min: -1_000_000, max: 1_000_000, step: 0.1 };

const EXAMPLE: Row[] = [
  [21, 23, 24],
  [25, 20, 26],
  [22, 24, 23],
];

const triples = list(t.rows, EXAMPLE, MOST_ROWS, (text) => {
  const numbers = text.split(":").map((digits) => parseNumber(digits, RANGE));
  return numbers.length === 3 && !numbers.includes(undefined) ? (numbers as Row) : undefined;
});

/** `21:23:24,25:20:26`, so that no link can give the columns different lengths. */
const rows: Kind<Row[]> = {
  ...triples,
  parse: (text) => (text ? triples.parse(text) : undefined),
  format: (value) => String(value.map((row) => row.join(":"))),
};

export const settings = defineSettings({
  rows,
  scale: choice(t.scale, "1", { 1: t.asGiven, 1000: t.thousandfold } as Record<"1" | "1000", typeof t.scale>),
  month: number(t.month, 7, 1, 12),
});

export function editCell(row: number, column: number, value: number): void {
  const rows = settings.rows.value.map((old): Row => [...old]);
  rows[row][column] = value;
  settings.rows.value = rows;
}
