/** A cell's formulas, each term with this step's number beneath it. */
import type { ComponentChildren } from "preact";
import { fixed } from "../ui/format";
import { Value } from "../ui/Value";
import { type Moment, type Pointing, pointable, type Quantity, symbolOf, toneOf } from "./moment";
import { names, t } from "./strings";
import "./formulas.css";

type Props = { moment: Moment; pointing: Pointing; holds?: Record<string, number> };
/** A sign or bracket, or a term: its symbols, its number and the part of the diagram that it names. */
type Piece = string | { symbols: ComponentChildren; value: number | undefined; part: string };

function Letter({ name, sub }: { name: string; sub?: string }) {
  return (
    <>
      <var>{name}</var>
      {sub && <sub>{sub}</sub>}
    </>
  );
}

const signed = (value: number) => (fixed(value).startsWith("−") ? `(${fixed(value)})` : fixed(value));

function layer(moment: Moment, name: Quantity): Piece[] {
  const { cell } = moment;
  const sub = name === "h" ? undefined : name !== "candidate" ? name : cell === "lstm" ? "c" : "h";
  const past = <Letter name="h" sub="t−1" />;
  const input = (
    <>
      <Letter name="W" sub={sub} />
      <Letter name="x" sub="t" />
    </>
  );
  const recurrent = (
    <>
      <Letter name="U" sub={sub} />
      {sub === "h" ? (
        <>
          (<var class="tone-r">r</var>⊙{past})
        </>
      ) : (
        past
      )}
    </>
  );
  return [
    name === "h" || name === "candidate" ? "tanh(" : "σ(",
    { symbols: input, value: moment.term(name, "W"), part: "x" },
    "+",
    { symbols: recurrent, value: moment.term(name, "U"), part: "h_prev" },
    "+",
    { symbols: <Letter name="b" sub={sub} />, value: moment.term(name, "b"), part: name },
    ")",
  ];
}

function rows(moment: Moment): [Quantity, Piece[]][] {
  const { cell, now, before } = moment;
  const own = (name: Quantity): Piece => ({ symbols: <var>{symbolOf(cell, name)}</var>, value: now(name), part: name });
  const old = (name: "c" | "h"): Piece => ({
    symbols: <Letter name={name} sub="t−1" />,
    value: before(name),
    part: `${name}_prev`,
  });
  const layers = (...gates: Quantity[]) => gates.map((name): [Quantity, Piece[]] => [name, layer(moment, name)]);
  if (cell === "rnn") return layers("h");
  if (cell === "gru") {
    const keep = {
      symbols: (
        <>
          (1 − <var>z</var>)
        </>
      ),
      value: now("keep"),
      part: "z",
    };
    return [...layers("z", "r", "candidate"), ["h", [keep, "⊙", old("h"), "+", own("z"), "⊙", own("candidate")]]];
  }
  const c = { symbols: <Letter name="c" sub="t" />, value: now("c"), part: "c" };
  return [
    ...layers("f", "i", "candidate"),
    ["c", [own("f"), "⊙", old("c"), "+", own("i"), "⊙", own("candidate")]],
    ...layers("o"),
    ["h", [own("o"), "⊙", "tanh(", c, ")"]],
  ];
}

function Column({ piece, moment, pointing }: Props & { piece: Piece }) {
  if (typeof piece === "string") {
    return (
      <span class="piece">
        <span class="symbols">{piece}</span>
        <span class="numbers" aria-hidden="true">
          {piece === "⊙" ? "×" : piece}
        </span>
      </span>
    );
  }
  const tone = toneOf(moment.cell, piece.part.replace("_prev", ""));
  return (
    <span class={`piece term tone-${tone}`} {...pointable(pointing, piece.part)}>
      <span class="symbols">{piece.symbols}</span>
      <Value class="numbers" value={piece.value} show={signed} />
    </span>
  );
}

export function Formulas({ holds = {}, ...props }: Props) {
  const { moment, pointing } = props;
  return (
    <ul class="formulas" aria-label={t.formulas()}>
      {rows(moment).map(([name, pieces]) => {
        const isState = name === "c" || name === "h";
        return (
          <li key={name} class={`tone-${toneOf(moment.cell, name)}`} data-lit={pointing.value === name || undefined}>
            <span class="formula-name" {...pointable(pointing, name)}>
              <span>{names[name]()}</span>
              <span class="formula-result">
                <span class="symbols">
                  <Letter name={symbolOf(moment.cell, name)} sub={isState ? "t" : undefined} />
                </span>
                <Value value={moment.now(name)} testId={`${isState ? "state" : "gate"}-${name}`} />
              </span>
            </span>
            <span class="formula-body">
              {name in holds ? (
                <span class="badge">{t.held({ value: holds[name] })}</span>
              ) : (
                ["=", ...pieces].map((piece, index) => <Column key={index} piece={piece} {...props} />)
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
