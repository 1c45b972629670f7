/** The choices that everyone makes: what to forecast, of which station, with which further inputs. */
import type { ComponentChildren } from "preact";
import type { Choices, DataSource, FileGuesses } from "../../generated/labs";
import { wordCode } from "../../platform/python/wording";
import { Select, Toggle } from "../../platform/ui/inputs";
import { columnTitle } from "./dataset";
import { t } from "./strings";

export type ChoicesProps = { source: DataSource; guesses: FileGuesses; onChoose(change: Choices): void };

export const STATION_RULES = ["mean", "sum"] as const;

export function ColumnChoices({ label, ...props }: ChoicesProps & { label: string }) {
  const { source, guesses, onChoose } = props;
  const { value = guesses.settled.value, where = {} } = source.choices;
  const names = [...new Set([...guesses.options.numeric, ...(value === undefined ? [] : [value])])];
  const filters = new Set([...Object.keys(where), ...(source.choices.stations ? guesses.options.stations : [])]);
  // Where times run across, the stations are among the values.
  const rules = guesses.settled.layout === "columns" && guesses.settled.time ? STATION_RULES : [];
  const ruleOf = (key: string) => rules.find((rule) => key === `(${rule})`);
  if (value === undefined) return null;
  return (
    <>
      {names.length > 1 && (
        <Select
          label={label}
          name="value"
          value={rules.length > 0 && source.choices.stations ? `(${source.choices.stations})` : value}
          options={[
            ...names.map((name): [string, string] => [name, columnTitle(source, name)]),
            ...rules.map((rule): [string, string] => [`(${rule})`, wordCode(`prepare.stations_${rule}`)]),
          ]}
          onChange={(key) =>
            onChoose(
              ruleOf(key)
                ? { stations: ruleOf(key) }
                : { value: key, ...(rules.length > 0 && { stations: undefined }) },
            )
          }
        />
      )}
      {[...filters].map((column) => (
        <Filter key={column} column={column} {...props} />
      ))}
    </>
  );
}

/** A box for each column that can be an input, and the reason for each that cannot. */
export function InputChoices({ source, guesses, onChoose, children }: ChoicesProps & { children?: ComponentChildren }) {
  const { value } = guesses.settled;
  // A model file names its inputs as it knows them, such as `sky=rain`. Python says which columns those are.
  const asked = source.choices.inputs ?? [];
  const inputs = asked.every((name) => guesses.options.columns.includes(name)) ? asked : (guesses.settled.inputs ?? []);
  const others = [...new Set([...guesses.options.inputs, ...inputs])].filter((name) => name !== value);
  const { unusable } = guesses.options;
  return (
    <div class="stack data-input-choices">
      <div class="data-inputs">
        {others.map((name) => (
          <Toggle
            key={name}
            label={columnTitle(source, name)}
            value={inputs.includes(name)}
            onChange={(on) =>
              onChoose({ inputs: others.filter((other) => (other === name ? on : inputs.includes(other))) })
            }
          />
        ))}
        {children}
      </div>
      {unusable.length > 0 && (
        <p class="hint" data-testid="data-unusable">
          <b>{wordCode("table.label_unusable")}</b>
          {unusable.map(({ code, values }) => (
            <span key={code}> · {wordCode(code, values)}</span>
          ))}
        </p>
      )}
    </div>
  );
}

/** One value of a column, every row, or for a column of stations their mean or sum. */
export function Filter({ column, source, guesses, onChoose }: ChoicesProps & { column: string }) {
  const { where = {}, stations } = source.choices;
  const { [column]: wanted, ...others } = where;
  const values = guesses.options.filters[column] ?? (wanted === undefined ? [] : [wanted]);
  const tellsApart = guesses.options.stations.includes(column);
  const rules = wanted !== undefined || tellsApart ? STATION_RULES : [];
  const changes = new Map<string, [Choices, string]>([
    ["(all)", [{ where: others, stations: rules.length > 0 ? undefined : stations }, t.everyRow()]],
    ...rules.map((rule): [string, [Choices, string]] => [
      `(${rule})`,
      [{ where: others, stations: rule }, wordCode(`prepare.stations_${rule}`)],
    ]),
    ...values.map((value): [string, [Choices, string]] => [
      value,
      [
        { where: { ...where, [column]: value }, stations: guesses.options.stations.length > 1 ? stations : undefined },
        value || t.blank(),
      ],
    ]),
  ]);
  return (
    <Select
      label={column}
      name="where"
      value={wanted ?? (stations && tellsApart ? `(${stations})` : "(all)")}
      options={[...changes].map(([key, [, title]]) => [key, title])}
      onChange={(key) => onChoose(changes.get(key)?.[0] ?? {})}
    />
  );
}
