/** A report's charts, tables and sentences, live on the page, so that a lab describes each only once. */
import type { ComponentChildren } from "preact";
import type { ChartBlock, TableBlock } from "../../generated/labs";
import { DataTable } from "../../platform/ui/DataTable";
import { type ChartProps, LineChart } from "../../platform/ui/LineChart";
import { chartProps } from "./report";

export function BlockChart({ block, ...rest }: { block?: ChartBlock } & Pick<ChartProps, "height" | "xRange">) {
  return block ? <LineChart {...chartProps(block)} {...rest} /> : null;
}

/** `cell` draws more than a cell's text, such as a button or a shade. */
type TableProps = { block: TableBlock; cell?(text: string, row: number, column: number): ComponentChildren };

export function BlockTable({ block: { title, head, rows, marked }, cell = (text) => text }: TableProps) {
  const row = (index: number) => rows[index].map((text, column) => cell(text, index, column));
  return <DataTable titled caption={title} count={rows.length} {...{ head, row, marked }} />;
}

export function Sentences({ of, codes, testId }: { of: string[]; codes?: string[]; testId?: string }) {
  return (
    <ul class="bench-sentences" data-testid={testId} data-codes={codes?.join(" ")}>
      {of.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}
