/** The words and data that Python gives for a question or a worksheet. */
import type { Finding, TableRow } from "../../generated/labs";
import sentences from "../../generated/sentences.json";
import { fillHtml, language, type Words } from "../../platform/state/words";
import "./rich.css";

const GATE_TONES: Record<string, string> = {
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

/** Each gate's value wears the gate's colour. */
export function Givens({ given }: { given: Finding[] }) {
  if (given.length === 0) return null;
  return (
    <ul class="givens">
      {given.map((words) => (
        <li
          key={words.code}
          class={`tone-${
            GATE_TONES[
              htmlOf(words)
                .replace(/^<var>/, "")
                .split(/[<\s]/)[0]
            ] ?? "none"
          }`}
        >
          <Rich words={words} />
        </li>
      ))}
    </ul>
  );
}

/** The first row heads the columns. */
export function GivenTable({ rows, caption }: { rows: TableRow[]; caption: string }) {
  if (rows.length === 0) return null;
  return (
    <div class="scrolls" tabIndex={0}>
      <table class="given-table">
        <caption class="unseen">{caption}</caption>
        <tbody>
          {rows.map(({ label, cells }, row) => (
            <tr key={label.code}>
              <th scope="row">
                <Rich words={label} />
              </th>
              {cells.map((cell, column) =>
                row === 0 ? (
                  <th key={column} scope="col">
                    {cell === "h\u0303" ? <var>{cell}</var> : cell}
                  </th>
                ) : (
                  <td key={column}>{cell}</td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
