import { Toggle } from "../../platform/ui/inputs";
import "./experiments.css";

type Props<T> = { label: string; name: string; options: [T, string][]; value: T[]; onChange(ticked: T[]): void };

/** The values of one setting that an experiment tries. */
export function Ticks<T>({ label, name, options, value, onChange }: Props<T>) {
  const toggled = (option: T, on: boolean) =>
    options.map(([each]) => each).filter((each) => (each === option ? on : value.includes(each)));
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="ticks">
        {options.map(([option, text]) => (
          <Toggle
            key={String(option)}
            name={`${name}-${option}`}
            label={text}
            value={value.includes(option)}
            onChange={(on) => onChange(toggled(option, on))}
          />
        ))}
      </div>
    </fieldset>
  );
}
