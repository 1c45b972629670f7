/** Plain inputs: a value in, a change out. `<Control>` ties them to a setting. */
import { useId } from "preact/hooks";
import { parseNumber, type Range } from "../state/settings";
import { useDraft } from "./draft";
import { brief } from "./format";
import { Notice } from "./Notice";
import { t } from "./strings";
import "./inputs.css";

type Input<T> = { label: string; value: T; onChange(value: T): void; disabled?: boolean; name?: string };

export function Slider(props: Input<number> & Range & { show?: (value: number) => string; tone?: string }) {
  const { label, value, onChange, show = brief, tone, min, max, step, disabled, name } = props;
  return (
    <label class={`field slider ${tone ? `tone-${tone}` : ""}`}>
      <span class="field-label">
        {label}
        <span class="value" aria-hidden="true">
          {show(value)}
        </span>
      </span>
      <input
        type="range"
        {...{ min, max, step, value, disabled, name }}
        aria-valuetext={show(value)}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** `23,000`, `+3`, `−0.5` and full-width digits, as a link would write them. */
function plainDigits(typed: string): string {
  const text = typed
    .normalize("NFKC")
    .replace("−", "-")
    .trim()
    .replace(/^\+(?!-)/, "");
  return /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text) ? text.replaceAll(",", "") : text;
}

/** With `bare`, the label is for screen readers only, as in a table's cell. */
export function NumberField(props: Input<number> & Range & { bare?: boolean; onFocus?(): void }) {
  const { label, value, onChange, bare, onFocus, disabled, name, min, max, step } = props;
  const draft = useDraft({ value, onChange, read: (typed) => parseNumber(plainDigits(typed), props), whole: true });
  const problem = (Number.isInteger(step) ? t.notWhole : t.outOfRange)({ min: brief(min, 7), max: brief(max, 7) });
  return (
    <label class="field number-field">
      <span class={bare ? "unseen" : "field-label"}>{label}</span>
      <input
        type="text"
        inputMode={min < 0 ? "text" : "decimal"}
        autocomplete="off"
        style={{ "--length": Math.min(draft.value.length, 16) }}
        {...{ disabled, name, onFocus }}
        {...draft}
      />
      {draft["aria-invalid"] && (
        <span class="field-problem" role="alert">
          {problem} {t.stillUsing({ value: brief(value, 7) })}
        </span>
      )}
    </label>
  );
}

type TextProps = Input<string> & { accept?(text: string): boolean; limit: number; rows?: number; bare?: boolean };

/** Text past `limit`, as `accept` may count it, is refused at once. The box is never rewritten, so an IME is safe. */
export function TextField({ label, value, onChange, accept, limit, rows, bare, disabled, name }: TextProps) {
  const fits = accept ?? ((text: string) => text.length <= limit);
  const draft = useDraft({ value, onChange, read: (typed) => (fits(typed) ? typed : undefined) });
  const id = useId();
  const box = { id, disabled, name, spellcheck: false, autocomplete: "off", ...draft };
  return (
    <div class="field text-field">
      <label for={id} class={bare ? "unseen" : "field-label"}>
        {label}
      </label>
      {rows ? <textarea rows={rows} {...box} /> : <input type="text" {...box} />}
      {draft["aria-invalid"] && <Notice kind="error">{t.tooLong({ max: brief(limit) })}</Notice>}
    </div>
  );
}

type ChoiceProps<T> = Input<T> & { options: [value: T, label: string][]; bare?: boolean };

/** A few options, all in view. */
export function Segments<T>({ label, value, onChange, options, bare, disabled }: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend class={bare ? "unseen" : "field-label"}>{label}</legend>
      <div class="segments">
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, value, onChange, options, bare, disabled, name }: ChoiceProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={bare ? "unseen" : "field-label"}>
        {label}
      </label>
      <select {...{ id, disabled, name }} onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}>
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)} selected={option === value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle({ label, value, onChange, disabled, name }: Input<boolean>) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        {...{ disabled, name }}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
