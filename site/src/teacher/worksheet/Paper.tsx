/** One A4 page: a worksheet, or with `filled` its answer key. */
import type { PrintedSheet, SheetPart } from "../../generated/labs";
import { fixed } from "../../platform/ui/format";
import { Table } from "../../platform/ui/Table";
import { Givens, GivenTable, Rich } from "../../student/questions/Rich";
import { t } from "./strings";

function Part({ part, number, filled }: { part: SheetPart; number: number; filled: boolean }) {
  const { table, blank_rows, model } = part;
  const rows = table.map((row, index) =>
    filled || index < table.length - blank_rows ? row : { ...row, cells: row.cells.map(() => "") },
  );
  return (
    <div class="paper-part">
      <p>
        <strong>{number}.</strong> <Rich words={part.ask} />
      </p>
      {rows.length > 0 && (
        <div class="paper-data">
          <GivenTable rows={rows} caption={t.data({ number })} />
          <Givens given={part.given} />
        </div>
      )}
      {part.lines.map(({ ask, work, answer }, index) => (
        <div key={index} class="paper-line">
          <Rich words={ask} />
          <span class="paper-work">{filled && <Rich words={work} />}</span>
          <span class="paper-answer">{filled && <Rich words={answer} />}</span>
        </div>
      ))}
      {model && <p class="paper-words">{filled && <Rich words={model} />}</p>}
    </div>
  );
}

function Lookup({ rows }: { rows: PrintedSheet["lookup"] }) {
  const values = rows.map(([a, sigmoid, tanh]) => [fixed(a, 1), fixed(sigmoid), fixed(tanh)]);
  return <Table titled caption={t.lookup()} class="paper-lookup" head={["a", "σ(a)", "tanh(a)"]} rows={values} />;
}

export function Paper({ sheet, filled }: { sheet: PrintedSheet; filled: boolean }) {
  const { name, version, seed, title, parts, lookup } = sheet;
  return (
    <article class="paper" data-sheet={name} data-version={version} data-key={filled}>
      <div class="paper-head">
        <div>
          <p class="hint">{t.stamp({ version, seed })}</p>
          <h2>
            <Rich words={title} />
          </h2>
        </div>
        <p class="paper-version">{version}</p>
      </div>
      <p class="paper-names">
        {filled ? (
          <strong>{t.key()}</strong>
        ) : (
          [t.class, t.number, t.name].map((label) => <span key={label}>{label()}</span>)
        )}
      </p>
      <div class="paper-body">
        <div class="paper-parts">
          {parts.map((part, index) => (
            <Part key={index} part={part} number={index + 1} filled={filled} />
          ))}
        </div>
        {lookup.length > 0 && <Lookup rows={lookup} />}
      </div>
    </article>
  );
}
