import { type ComponentChildren, type HTMLAttributes, isValidElement } from "preact";

/** Its cells; or those, and the attributes of its `<tr>`. */
export type TableRow = ComponentChildren[] | (HTMLAttributes<HTMLTableRowElement> & { cells: ComponentChildren[] });

type Props = {
  caption?: string;
  /** Shows the caption, which otherwise only a screen reader gets. */
  titled?: boolean;
  head?: ComponentChildren[];
  rows: TableRow[];
  class?: string;
  testId?: string;
};

/** A cell that needs attributes is given as a whole `<td>` or `<th>`. */
function Cell({ content, scope }: { content: ComponentChildren; scope?: "col" | "row" }) {
  if (isValidElement(content) && (content.type === "td" || content.type === "th")) return content;
  return scope ? <th scope={scope}>{content}</th> : <td>{content}</td>;
}

function Row({ row, heading }: { row: TableRow; heading?: boolean }) {
  const { cells, ...attributes } = Array.isArray(row) ? { cells: row } : row;
  return (
    <tr {...attributes}>
      {cells.map((content, column) => (
        <Cell key={column} content={content} scope={heading ? "col" : column === 0 ? "row" : undefined} />
      ))}
    </tr>
  );
}

/** The first cell of each row is its heading. */
export function Table({ caption, titled, head, rows, class: kind, testId }: Props) {
  return (
    <table class={kind} data-testid={testId}>
      {caption && <caption class={titled ? "chart-title" : "unseen"}>{caption}</caption>}
      {head && (
        <thead>
          <Row row={head} heading />
        </thead>
      )}
      <tbody>
        {rows.map((row, index) => (
          <Row key={index} row={row} />
        ))}
      </tbody>
    </table>
  );
}
