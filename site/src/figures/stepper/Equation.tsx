/** A formula in symbols, each term with its number beneath it. Rows go in `<Equations>`. */
import type { ComponentChildren } from "preact";
import { fixed } from "../../platform/ui/format";
import { Value } from "../../platform/ui/Value";
import { pointable } from "./pointing";
import { t } from "./strings";
import "./formulas.css";

type Show = (value: number) => string;
/** `part` is the part of the diagram that the term names. */
export type Term = { symbols: ComponentChildren; value: number | undefined; part: string; tone?: string; show?: Show };
/** A sign or bracket, or a term. */
export type Piece = string | Term;

export function Letter({ name, sub }: { name: string; sub?: string | number }) {
  return (
    <>
      <var>{name}</var>
      {sub !== undefined && <sub>{sub}</sub>}
    </>
  );
}

/** A term that is named in words. */
export const Word = ({ children }: { children: string }) => <span class="formula-word">{children}</span>;

function Column({ piece }: { piece: Piece }) {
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
  const { symbols, value, part, tone = "h", show = fixed } = piece;
  return (
    <span class={`piece term tone-${tone}`} {...pointable(part)}>
      <span class="symbols">{symbols}</span>
      <Value class="numbers" value={value} show={(number) => show(number).replace(/^−.*/, "($&)")} />
    </span>
  );
}

export const Equations = ({ children }: { children: ComponentChildren }) => (
  <ul class="formulas" aria-label={t.formulas()}>
    {children}
  </ul>
);

/** With `children`, they stand in place of the pieces. */
type Props = { name: string; result: Term; pieces: Piece[]; testId?: string; children?: ComponentChildren };

export function Equation({ name, result, pieces, testId, children }: Props) {
  return (
    <li class={`tone-${result.tone ?? "h"}`} {...pointable(result.part)}>
      <span class="formula-name">
        <span>{name}</span>
        <span class="formula-result">
          <span class="symbols">{result.symbols}</span>
          <Value value={result.value} show={result.show} testId={testId} />
        </span>
      </span>
      <span class="formula-body">
        {children || ["=", ...pieces].map((piece, index) => <Column key={index} piece={piece} />)}
      </span>
    </li>
  );
}
