/** Why the data is not ready: a question with its answers, or a refusal. */
import type { ComponentChildren } from "preact";
import type { Choices, DataProblem, DataSource } from "../../generated/labs";
import { wordCode } from "../../platform/python/wording";
import { Select } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { STATION_RULES } from "./ColumnChoices";
import { datasetTitle } from "./dataset";
import { optionTitle, t } from "./strings";

type Props = {
  problem: DataProblem;
  source: DataSource;
  onChoose(change: Choices): void;
  children?: ComponentChildren;
};

const MOST_BUTTONS = 6;

export function Problem({ problem, source, onChoose, children }: Props) {
  const { code, values, choice, column, options } = problem;
  const answer = (option: string) => {
    const byColumn = choice === "where" || choice === "blanks";
    if (choice) onChoose({ [choice]: byColumn ? { ...source.choices[choice], [column]: option } : option });
  };
  return (
    <Notice kind={choice ? "warning" : "error"}>
      <p data-testid="data-problem" data-code={code}>
        <b>
          {(choice ? t.asking : code.startsWith("prepare.") ? t.unprepared : t.rejected)({
            name: datasetTitle(source),
          })}
        </b>{" "}
        {wordCode(code, values)}
      </p>
      {choice && (
        <div class="row" data-testid="data-answers">
          {options.length <= MOST_BUTTONS ? (
            options.map((option) => (
              <button key={option} type="button" value={option} onClick={() => answer(option)}>
                {choice === "every" ? wordCode(`prepare.${option}_mean`) : optionTitle(choice, option)}
              </button>
            ))
          ) : (
            <Select<string | null>
              bare
              label={column || t.value()}
              value={null}
              options={[
                [null, t.chooseOne()],
                ...options.map((option): [string, string] => [option, option || t.blank()]),
              ]}
              onChange={(option) => option !== null && answer(option)}
            />
          )}
          {choice === "where" &&
            STATION_RULES.map((rule) => (
              <button key={rule} type="button" value={`(${rule})`} onClick={() => onChoose({ stations: rule })}>
                {wordCode(`prepare.stations_${rule}`)}
              </button>
            ))}
        </div>
      )}
      {children}
    </Notice>
  );
}
