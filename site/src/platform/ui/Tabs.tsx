import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import "./tabs.css";

type Props<T extends string> = {
  label: string;
  value: T;
  options: [value: T, label: string][];
  onChange(value: T): void;
  /** What the chosen tab shows. */
  children: ComponentChildren;
};

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<T extends string>({ label, value, options, onChange, children }: Props<T>) {
  const id = useId();
  function onKeyDown(event: KeyboardEvent, index: number) {
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    const [next] = options[(index + MOVES[event.key] + options.length) % options.length];
    onChange(next);
    document.getElementById(`${id}-${next}`)?.focus();
  }
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label}>
        {options.map(([option, text], index) => (
          <button
            key={option}
            type="button"
            role="tab"
            id={`${id}-${option}`}
            data-testid={`tab-${option}`}
            aria-selected={option === value}
            aria-controls={id}
            tabIndex={option === value ? 0 : -1}
            onClick={() => onChange(option)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {text}
          </button>
        ))}
      </div>
      <div class="stack tab-panel" role="tabpanel" id={id} aria-labelledby={`${id}-${value}`}>
        {children}
      </div>
    </>
  );
}
