/** The choices that everyone makes: what to forecast, of which station, with which further inputs. */
import type { ComponentChildren } from "preact";
import type { Choices, DataSource, FileGuesses } from "../../generated/labs";
import { wordCode } from "../../platform/python/wording";
import { Select } from "../../platform/ui/inputs";
import { Checklist } from "./Checklist";
import { columnTitle } from "./dataset";
import { t } from "./strings";

export type ChoicesProps = { source: DataSource; guesses: FileGuesses; onChoose(change: Choices): void };

/** An option's key, the change that it makes, and its title. */
type Change = [key: string, change: Choices, title: string];

/** The ways to make one series of all stations. */
export const stationRules = (): Change[] =>
  (["mean", "sum"] as const).map((stations) => [
    `(${stations})`,
    { stations },
    wordCode(`prepare.stations_${stations}`),
  ]);

type ChangesProps = { label: string; name: string; value: string; changes: Change[]; onChoose(change: Choices): void };

const Changes = ({ changes, onChoose, ...select }: ChangesProps) => (
  <Select
    {...select}
    options={changes.map(([key, , title]) => [key, title])}
    onChange={(chosen) => onChoose(changes.find(([key]) => key === chosen)?.[1] ?? {})}
  />
);

export const filtersInUse = ({ source: { choices }, guesses }: ChoicesProps): string[] => [
  ...new Set([...Object.keys(choices.where ?? {}), ...(choices.stations ? guesses.options.stations : [])]),
];

export function ColumnChoices({ label, ...props }: ChoicesProps & { label: string }) {
  const { source, guesses, onChoose } = props;
  const { value = guesses.settled.value, stations } = source.choices;
  const names = [...new Set([...guesses.options.numeric, ...(value === undefined ? [] : [value])])];
  // Where times run across, the stations are among the values.
  const across = guesses.settled.layout === "columns" && guesses.settled.time;
  const columns = names.map(
    (name): Change => [name, { value: name, ...(across && { stations: undefined }) }, columnTitle(source, name)],
  );
  if (value === undefined) return null;
  return (
    <>
      {names.length > 1 && (
        <Changes
          {...{ label, onChoose }}
          name="value"
          value={across && stations ? `(${stations})` : value}
          changes={across ? [...columns, ...stationRules()] : columns}
        />
      )}
      {filtersInUse(props).map((column) => (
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
    <div class="stack">
      <div class="row data-inputs">
        <Checklist
          all={others}
          chosen={inputs}
          title={(name) => columnTitle(source, name)}
          onChange={(inputs) => onChoose({ inputs })}
        />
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
  const rules = wanted !== undefined || tellsApart ? stationRules() : [];
  // Another column may still tell stations apart, and need the rule.
  const remaining = guesses.options.stations.length > 1 ? stations : undefined;
  const changes: Change[] = [
    ["(all)", { where: others, stations: rules.length > 0 ? undefined : stations }, t.everyRow()],
    ...rules.map(([key, rule, title]): Change => [key, { where: others, ...rule }, title]),
    ...values.map(
      (one): Change => [one, { where: { ...where, [column]: one }, stations: remaining }, one || t.blank()],
    ),
  ];
  const value = wanted ?? (stations && tellsApart ? `(${stations})` : "(all)");
  return <Changes label={column} name="where" {...{ value, changes, onChoose }} />;
}
