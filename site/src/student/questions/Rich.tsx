/** The words and data that Python gives for a question or a worksheet. */

import type { Finding, TableRow } from "../../generated/labs";
import sentences from "../../generated/sentences.json";
import { fillHtml, language, type Words } from "../../platform/state/words";
import { Table } from "../../platform/ui/Table";
import "./rich.css";

const TONES: Record<string, string> = {
  f: "f",
  i: "i",
  o: "o",
  z: "z",
  r: "r",
  c: "c",
  c̃: "candidate",
  h̃: "candidate",
};

/** The build has turned each sentence into HTML. */
function htmlOf({ code, values }: Finding): string {
  const words = (sentences as Record<string, Words | string>)[code];
  return fillHtml(typeof words === "string" ? words : words[language.value], values);
}

export const Rich = ({ words }: { words: Finding }) => (
  <span class="rich" dangerouslySetInnerHTML={{ __html: htmlOf(words) }} />
);

/** A gate's value wears the colour of the symbol that it starts with. */
const toneOf = (words: Finding): string => TONES[htmlOf(words).match(/^(?:<var>)?([^<\s]*)/)?.[1] ?? ""] ?? "none";

export function Givens({ given }: { given: Finding[] }) {
  if (given.length === 0) return null;
  return (
    <ul class="givens row plain-list">
      {given.map((words) => (
        <li key={words.code} class={`tone-${toneOf(words)}`}>
          <Rich words={words} />
        </li>
      ))}
    </ul>
  );
}

/** The first row heads the columns. */
export function GivenTable({ rows, caption }: { rows: TableRow[]; caption: string }) {
  if (rows.length === 0) return null;
  const heading = (cell: string, column: number) => (
    <th key={column} scope="col">
      {cell === "h\u0303" ? <var>{cell}</var> : cell}
    </th>
  );
  const shown = rows.map(({ label, cells }, row) => [
    <Rich key="label" words={label} />,
    ...(row === 0 ? cells.map(heading) : cells),
  ]);
  return (
    <div class="scrolls" tabIndex={0}>
      <Table class="given-table" caption={caption} rows={shown} />
    </div>
  );
}
