/** The choices that everyone makes: what to forecast, of which station, with which further inputs. */
import type { Choices, DataSource, DataUnderstanding } from "../generated/labs";
import { Fold } from "../ui/Fold";
import { Select, Toggle } from "../ui/inputs";
import { columnTitle } from "./dataset";
import { t } from "./strings";

export type ChoicesProps = { source: DataSource; understood: DataUnderstanding; onChoose(change: Choices): void };

const MOST_INPUTS_IN_VIEW = 5;

export function ColumnChoices({ source, understood, onChoose }: ChoicesProps) {
  const { settled, options } = understood;
  const { value = settled.value, inputs = [], where = {} } = source.choices;
  if (value === undefined) return null;
  const others = options.numeric.filter((name) => name !== value && !options.codes.includes(name));
  if (options.numeric.length < 2 && Object.keys(where).length === 0) return null;

  const toggles = (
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
    </div>
  );
  return (
    <div class="controls data-columns">
      <Select
        label={t.value()}
        name="value"
        value={value}
        options={[...new Set([...options.numeric, value])].map((name) => [name, columnTitle(source, name)])}
        onChange={(name) => onChoose({ value: name })}
      />
      {Object.keys(where).map((column) => (
        <Filter key={column} column={column} {...{ source, understood, onChoose }} />
      ))}
      {others.length > MOST_INPUTS_IN_VIEW ? (
        <Fold summary={t.inputsChosen({ count: inputs.length })}>{toggles}</Fold>
      ) : (
        others.length > 0 && (
          <fieldset class="field">
            <legend class="field-label">{t.inputs()}</legend>
            {toggles}
          </fieldset>
        )
      )}
    </div>
  );
}

export function Filter({ column, source, understood, onChoose }: ChoicesProps & { column: string }) {
  const { [column]: wanted = null, ...others } = source.choices.where ?? {};
  const values = understood.options.filters[column] ?? [wanted];
  return (
    <Select<string | null>
      label={column}
      name="where"
      value={wanted}
      options={[[null, t.everyRow()], ...values.map((value): [string, string] => [value, value || t.blank()])]}
      onChange={(value) => onChoose({ where: value === null ? others : { ...source.choices.where, [column]: value } })}
    />
  );
}
