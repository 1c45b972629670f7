/** A cell's formulas, each term with this step's number beneath it. */
import { Equation, Letter, type Piece } from "./Equation";
import { type Moment, type Pointing, type Quantity, symbolOf, toneOf } from "./moment";
import { names, t } from "./strings";

type Props = { moment: Moment; pointing: Pointing; holds?: Record<string, number> };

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

export function Formulas({ moment, pointing, holds = {} }: Props) {
  const tone = (part: string) => toneOf(moment.cell, part.replace("_prev", ""));
  return (
    <ul class="formulas" aria-label={t.formulas()}>
      {rows(moment).map(([name, pieces]) => {
        const isState = name === "c" || name === "h";
        const symbols = <Letter name={symbolOf(moment.cell, name)} sub={isState ? "t" : undefined} />;
        return (
          <Equation
            key={name}
            name={names[name]()}
            result={{ symbols, value: moment.now(name), part: name, tone: tone(name) }}
            pieces={pieces.map((piece) => (typeof piece === "string" ? piece : { ...piece, tone: tone(piece.part) }))}
            pointing={pointing}
            testId={`${isState ? "state" : "gate"}-${name}`}
          >
            {name in holds && <span class="badge">{t.held({ value: holds[name] })}</span>}
          </Equation>
        );
      })}
    </ul>
  );
}
