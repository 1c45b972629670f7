import type { ComponentChildren } from "preact";
import type { CodeVerdict } from "../../generated/labs";
import { Fold } from "../../platform/ui/Fold";
import { Notice } from "../../platform/ui/Notice";
import { Note } from "./RunView";
import { t } from "./strings";

const SIGNS = { right: "✓", wrong: "✗", unchecked: "" };

function Quantities({ verdict, outputs }: { verdict: CodeVerdict; outputs: string[] }) {
  return (
    <ol class="row plain-list code-quantities" aria-label={t.quantities()}>
      {outputs.map((name) => {
        const result = verdict.right.includes(name) ? "right" : name === verdict.quantity ? "wrong" : "unchecked";
        return (
          <li key={name} data-result={result}>
            <span aria-hidden="true">{SIGNS[result]}</span> {name} <span class="unseen">{t[result]()}</span>
          </li>
        );
      })}
    </ol>
  );
}

function Values({ rows }: { rows: [name: string, text: string][] }) {
  return (
    <div class="scrolls" tabIndex={0}>
      <dl class="code-values">
        {rows.map(([name, text]) => [<dt key={name}>{name}</dt>, <dd key={`${name}=`}>{text}</dd>])}
      </dl>
    </div>
  );
}

type Props = { verdict: CodeVerdict; outputs: string[]; onward: ComponentChildren };

export function Verdict({ verdict, outputs, onward }: Props) {
  const { passed, cases, right_cases: right, quantity, yours, expected, hint } = verdict;
  if (!passed && !hint) return null;
  return (
    <div data-testid="verdict" data-passed={String(passed)} data-quantity={quantity} data-hint={hint?.code}>
      <Notice kind={passed ? "good" : "warning"}>
        {outputs.length > 1 && (passed || quantity) && <Quantities verdict={verdict} outputs={outputs} />}
        {passed && (
          <p>
            <b class="tone-good">{t.passed()}</b> {t.passedHow({ cases })}
          </p>
        )}
        {passed && <div class="row">{onward}</div>}
        {hint && <Note note={hint} />}
        {yours && expected && (
          <Values
            rows={[
              [t.yours(), yours],
              [t.expected(), expected],
            ]}
          />
        )}
        {!passed && right > 0 && <p class="hint">{t.rightSoFar({ right, cases })}</p>}
        {!passed && (
          <Fold summary={t.arguments()}>
            <Values rows={verdict.arguments} />
          </Fold>
        )}
      </Notice>
    </div>
  );
}
