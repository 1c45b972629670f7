import type { ComponentChildren } from "preact";
import { Fold } from "./Fold";
import { t } from "./strings";

type Props = { caption: string; head: string[]; count: number; row(index: number): ComponentChildren[] };

const MOST_ROWS = 200;

/** A table that scrolls inside its box. The first cell of each row is its heading. */
export function DataTable({ caption, head, count, row }: Props) {
  const shown = Math.min(count, MOST_ROWS);
  const indexes = Array.from({ length: shown }, (_, n) => Math.round((n * (count - 1)) / Math.max(shown - 1, 1)));
  return (
    <div class="scrolls data-table" tabIndex={0}>
      <table>
        <caption class={shown < count ? "hint" : "unseen"}>
          {caption} {shown < count && t.thinned({ shown, total: count })}
        </caption>
        <thead>
          <tr>
            {head.map((name, column) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {indexes.map((index) => {
            const [first, ...cells] = row(index);
            return (
              <tr key={index}>
                <th scope="row">{first}</th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

/** The table form of a chart, folded beneath it. */
export function ChartTable(props: Props) {
  return (
    <Fold class="chart-table" summary={t.asTable()}>
      <DataTable {...props} />
    </Fold>
  );
}
