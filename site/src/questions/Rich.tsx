/** The words and data that Python gives for a question or a worksheet. */
import type { ComponentChildren } from "preact";
import type { Bilingual, TableRow } from "../generated/labs";
import { language } from "../state/words";
import "./rich.css";

const MARKUP = /(\*\*.+?\*\*|`.+?`|[_^]\(.+?\)|_[a-z0-9]+|h\u0303)/;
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

/** `**bold**`, `` `code` ``, `W_f`, `h_(t−1)` and `f^(3)`. */
function marked(text: string): ComponentChildren[] {
  return text.split(MARKUP).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part[0] === "*") return <strong key={index}>{marked(part.slice(2, -2))}</strong>;
    if (part[0] === "`") return <code key={index}>{part.slice(1, -1)}</code>;
    // Many sans-serif fonts lose a tilde in the ascender of h.
    if (part[0] === "h") return <var key={index}>{part}</var>;
    const Script = part[0] === "_" ? "sub" : "sup";
    return <Script key={index}>{part.slice(1).replace(/^\((.*)\)$/, "$1")}</Script>;
  });
}

export const Rich = ({ words }: { words: Bilingual }) => <span class="rich">{marked(words[language.value])}</span>;

/** Each gate's value wears the gate's colour. */
export function Givens({ given }: { given: Bilingual[] }) {
  if (given.length === 0) return null;
  return (
    <ul class="givens">
      {given.map((words) => (
        <li key={words.en} class={`tone-${GATE_TONES[words.en.split(/[_ ]/)[0]] ?? "none"}`}>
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
            <tr key={label.en}>
              <th scope="row">
                <Rich words={label} />
              </th>
              {cells.map((cell, column) =>
                row === 0 ? (
                  <th key={column} scope="col">
                    {marked(cell)}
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
