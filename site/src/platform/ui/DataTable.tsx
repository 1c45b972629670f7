import { useSignal } from "@preact/signals";
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Offer, tableExport } from "./exports";
import { t } from "./strings";
import { Table } from "./Table";

type Props = {
  caption: string;
  head: string[];
  count: number;
  row(index: number): ComponentChildren[];
  /** Shows the caption, which otherwise only a screen reader gets. */
  titled?: boolean;
  /** The row that stands out. */
  marked?: number;
};

const MOST_ROWS = 200;

/** With `shown` rows, evenly spaced. */
function Thinned({ caption, head, count, row, titled, marked, shown }: Props & { shown: number }) {
  const indexes = Array.from({ length: shown }, (_, n) => Math.round((n * (count - 1)) / Math.max(shown - 1, 1)));
  const rows = indexes.map((index) => ({ cells: row(index), class: index === marked ? "marked" : undefined }));
  const title = shown < count ? `${caption} ${t.thinned({ shown, total: count })}` : caption;
  return <Table caption={title} titled={titled || shown < count} head={head} rows={rows} />;
}

/** A copy or a file has every row. */
const exportOf = (props: Props) =>
  tableExport(props.caption, () => {
    const host = document.createElement("div");
    render(<Thinned {...props} shown={props.count} />, host);
    const table = host.children[0].cloneNode(true) as HTMLTableElement;
    render(null, host);
    return table;
  });

const Scrolling = (props: Props) => (
  <div class="scrolls data-table" tabIndex={0}>
    <Thinned {...props} shown={Math.min(props.count, MOST_ROWS)} />
  </div>
);

/** A table that scrolls inside its box. The first cell of each row is its heading. */
export function DataTable(props: Props) {
  return (
    <div class="table-box">
      <Scrolling {...props} />
      <Offer of={exportOf(props)} />
    </div>
  );
}

/** The table form of a chart, which the figure's menu shows beneath it. */
export function ChartTable(props: Props) {
  const shown = useSignal(false);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector<HTMLElement>(".data-table")?.focus(), [shown.value]);
  return (
    <>
      <Offer of={{ ...exportOf(props), shown }} />
      {shown.value && (
        <div class="table-box chart-table" ref={box}>
          <Scrolling {...props} titled />
        </div>
      )}
    </>
  );
}
