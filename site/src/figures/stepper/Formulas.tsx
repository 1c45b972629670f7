/** A cell's formulas, each term with this step's number beneath it. */
import { Equation, Equations, Letter, type Piece, type Term } from "./Equation";
import { GATES, type Moment, type Quantity, suffixOf, symbolOf, toneOf } from "./moment";
import { names, t } from "./strings";

const letter = (name: string, sub?: string) => <Letter name={name} sub={sub} />;
const isState = (name: Quantity) => name === "c" || name === "h";

function own({ cell, now }: Moment, name: Quantity): Term {
  const symbols = letter(symbolOf(cell, name), isState(name) ? "t" : undefined);
  return { symbols, value: now(name), part: name, tone: toneOf(cell, name) };
}

function old({ cell, before }: Moment, name: "c" | "h"): Term {
  return { symbols: letter(name, "t−1"), value: before(name), part: `${name}_prev`, tone: toneOf(cell, name) };
}

/** σ or tanh of W x + U h + b. */
function layer(moment: Moment, name: Quantity): Piece[] {
  const { cell, term } = moment;
  const sub = cell === "rnn" ? undefined : suffixOf(cell, name);
  const h = old(moment, "h");
  const r = <var class="tone-r">r</var>;
  const past = sub === "h" ? ["(", r, "⊙", h.symbols, ")"] : h.symbols;
  return [
    GATES[cell].includes(name) ? "σ(" : "tanh(",
    { symbols: [letter("W", sub), letter("x", "t")], value: term(name, "W"), part: "x", tone: "x" },
    "+",
    { ...h, symbols: [letter("U", sub), past], value: term(name, "U") },
    "+",
    { ...own(moment, name), symbols: letter("b", sub), value: term(name, "b") },
    ")",
  ];
}

/** Each quantity's right-hand side, in the order of computing. */
function formulasOf(moment: Moment): Partial<Record<Quantity, Piece[]>> {
  const now = (name: Quantity) => own(moment, name);
  if (moment.cell === "rnn") return { h: layer(moment, "h") };
  if (moment.cell === "gru") {
    const keep = { ...now("z"), symbols: ["(1 − ", letter("z"), ")"], value: moment.now("keep") };
    return {
      z: layer(moment, "z"),
      r: layer(moment, "r"),
      candidate: layer(moment, "candidate"),
      h: [keep, "⊙", old(moment, "h"), "+", now("z"), "⊙", now("candidate")],
    };
  }
  return {
    f: layer(moment, "f"),
    i: layer(moment, "i"),
    candidate: layer(moment, "candidate"),
    c: [now("f"), "⊙", old(moment, "c"), "+", now("i"), "⊙", now("candidate")],
    o: layer(moment, "o"),
    h: [now("o"), "⊙", "tanh(", now("c"), ")"],
  };
}

export function Formulas({ moment, holds = {} }: { moment: Moment; holds?: Record<string, number> }) {
  const formulas = Object.entries(formulasOf(moment)) as [Quantity, Piece[]][];
  return (
    <Equations>
      {formulas.map(([name, pieces]) => {
        const testId = `${isState(name) ? "state" : "gate"}-${name}`;
        return (
          <Equation key={name} name={names[name]()} result={own(moment, name)} pieces={pieces} testId={testId}>
            {name in holds && <span class="badge">{t.held({ value: holds[name] })}</span>}
          </Equation>
        );
      })}
    </Equations>
  );
}
