/** A report's charts and tables, live on the page, so that a lab describes each only once. */
import type { ChartBlock, TableBlock } from "../../generated/labs";
import { DataTable } from "../../platform/ui/DataTable";
import { type ChartProps, LineChart } from "../../platform/ui/LineChart";
import { chartProps } from "./report";

export function BlockChart({ block, ...rest }: { block: ChartBlock } & Pick<ChartProps, "height" | "xRange">) {
  return <LineChart {...chartProps(block)} {...rest} />;
}

export function BlockTable({ block: { title, head, rows, marked } }: { block: TableBlock }) {
  return <DataTable titled caption={title} head={head} count={rows.length} row={(n) => rows[n]} marked={marked} />;
}
