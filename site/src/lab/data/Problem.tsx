/** Why the data is not ready: a question with its answers, or a refusal. */
import type { ComponentChildren } from "preact";
import type { Choices, DataProblem } from "../../generated/labs";
import { wordCode } from "../../platform/python/wording";
import { Button } from "../../platform/ui/Button";
import { Select } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { stationRules } from "./ColumnChoices";
import { optionTitle, t } from "./strings";

type Props = {
  problem: DataProblem;
  name: string;
  /** Those made so far, to which an answer about one column is added. */
  choices?: Choices;
  onChoose(change: Choices): void;
  children?: ComponentChildren;
};

const MOST_BUTTONS = 6;

export function Problem({ problem, name, choices, onChoose, children }: Props) {
  const { code, values, choice, column, options } = problem;
  const answer = (option: string) => {
    const byColumn = choice === "where" || choice === "blanks";
    if (choice) onChoose({ [choice]: byColumn ? { ...choices?.[choice], [column]: option } : option });
  };
  const heading = choice ? t.asking : code.startsWith("prepare.") ? t.unprepared : t.rejected;
  const title = (option: string) =>
    choice === "every" ? wordCode(`prepare.${option}_mean`) : optionTitle(choice ?? "", option);
  return (
    <Notice kind={choice ? "warning" : "error"}>
      <p data-testid="data-problem" data-code={code}>
        <b>{heading({ name: values.file ?? name })}</b> {wordCode(code, values)}
      </p>
      {choice && (
        <div class="row" data-testid="data-answers">
          {options.length <= MOST_BUTTONS ? (
            options.map((one) => <Button key={one} label={title(one)} value={one} onClick={() => answer(one)} />)
          ) : (
            <Select<string | null>
              bare
              label={column || t.chooseOne()}
              value={null}
              options={[[null, t.chooseOne()], ...options.map((one): [string, string] => [one, title(one)])]}
              onChange={(one) => one !== null && answer(one)}
            />
          )}
          {choice === "where" &&
            stationRules().map(([key, rule, label]) => (
              <Button key={key} label={label} value={key} onClick={() => onChoose(rule)} />
            ))}
        </div>
      )}
      {children}
    </Notice>
  );
}
