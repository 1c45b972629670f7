import { Toggle } from "../../platform/ui/inputs";

type Props<T> = { all: T[]; chosen: T[]; title(one: T): string; name?: string; onChange(chosen: T[]): void };

/** A box for each of `all`. What is chosen keeps their order. */
export function Checklist<T extends string | number>({ all, chosen, title, name, onChange }: Props<T>) {
  return all.map((one) => (
    <Toggle
      key={one}
      label={title(one)}
      name={name && `${name}-${one}`}
      value={chosen.includes(one)}
      onChange={(on) => onChange(all.filter((other) => (other === one ? on : chosen.includes(other))))}
    />
  ));
}
