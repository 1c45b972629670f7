/** From the file's series to the one that the question is about: periods, months, a range, and the steps so far. */
import type { Choices, DataSource, PreparationStep, PreparingOptions } from "../../generated/labs";
import { wordCode } from "../../platform/python/wording";
import { Button } from "../../platform/ui/Button";
import { Segments, Select, Toggle } from "../../platform/ui/inputs";
import { Checklist } from "./Checklist";
import { optionTitle, t } from "./strings";

type Props = { source: DataSource; options: PreparingOptions; onChoose(change: Choices): void };

const SEASONS: Record<string, number[]> = {
  spring: [3, 4, 5],
  summer: [6, 7, 8],
  autumn: [9, 10, 11],
  winter: [1, 2, 12],
};
const TAKES = ["mean", "sum", "max", "min"] as const;
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

const unlessEmpty = <T,>(list: T[]) => (list.length > 0 ? list : undefined);

export function PeriodChoices({ source, options, onChoose }: Props) {
  const { every, take, months } = source.choices;
  const periods = [...new Set([...(every && !options.every.includes(every) ? [every] : []), ...options.every])];
  const seasons = Object.keys(SEASONS);
  const season = months ? (seasons.find((name) => SEASONS[name].join() === months.join()) ?? "other") : "all";
  return (
    <>
      {(options.months || months) && (
        <Segments
          label={t.season()}
          value={season}
          options={["all", ...seasons].map((name) => [name, optionTitle("season", name)])}
          onChange={(name) => onChoose({ months: SEASONS[name] })}
        />
      )}
      {periods.length > 0 && (
        <Segments
          label={t.every()}
          value={every}
          options={[undefined, ...periods].map((name) => [name, name ? optionTitle("every", name) : t.asItIs()])}
          onChange={(name) => onChoose(name ? { every: name } : { every: undefined, take: undefined })}
        />
      )}
      {every && <TakeChoice value={take} onChoose={onChoose} />}
    </>
  );
}

export function TakeChoice({ value = "mean", onChoose }: { value: Choices["take"] } & Pick<Props, "onChoose">) {
  return (
    <Select
      label={t.take()}
      name="take"
      value={value}
      options={TAKES.map((name) => [name, optionTitle("take", name)])}
      onChange={(take) => onChoose({ take })}
    />
  );
}

export function RangeChoices({ source, options, onChoose }: Props) {
  const { months = [], absent } = source.choices;
  return (
    <div class="stack">
      <div class="controls">
        {(["start", "end"] as const).map((key, index) => (
          <label key={`${key} ${source.choices[key]}`} class="field data-bound">
            <span class="field-label">{t[key]()}</span>
            <input
              type="text"
              name={key}
              autocomplete="off"
              placeholder={options.span?.[index].slice(0, 10) ?? t.position()}
              defaultValue={source.choices[key]}
              onChange={({ currentTarget }) => onChoose({ [key]: currentTarget.value.trim() || undefined })}
            />
          </label>
        ))}
        {(options.absent || absent) && (
          <Toggle
            label={t.absentIsZero()}
            name="absent"
            value={absent !== undefined}
            onChange={(on) => onChoose({ absent: on ? "zero" : undefined })}
          />
        )}
      </div>
      {options.months && (
        <fieldset class="field">
          <legend class="field-label">{t.onlyMonths()}</legend>
          <div class="row data-inputs">
            <Checklist
              all={MONTHS}
              chosen={months}
              title={(month) => optionTitle("months", String(month))}
              onChange={(next) => onChoose({ months: unlessEmpty(next) })}
            />
          </div>
        </fieldset>
      )}
    </div>
  );
}

export function CalendarToggles({ source, options, onChoose }: Props) {
  const { calendar = [] } = source.choices;
  return (
    <Checklist
      name="calendar"
      all={[...new Set([...options.calendar, ...calendar])]}
      chosen={calendar}
      title={(part) => t.fromCalendar({ part: optionTitle("calendar", part) })}
      onChange={(next) => onChoose({ calendar: unlessEmpty(next) })}
    />
  );
}

export function Steps({ steps, onUndo }: { steps: PreparationStep[]; onUndo(keys: string[]): void }) {
  if (steps.length === 0) return null;
  return (
    <ol class="row plain-list data-steps" data-testid="data-steps" aria-label={wordCode("table.label_steps")}>
      {steps.map(({ code, values, keys }) => (
        <li key={keys[0]}>
          {wordCode(code, values)}
          <Button
            label="×"
            class="quiet"
            testId={`undo-${keys[0]}`}
            aria-label={t.undoStep({ step: wordCode(code, values) })}
            onClick={() => onUndo(keys)}
          />
        </li>
      ))}
    </ol>
  );
}
