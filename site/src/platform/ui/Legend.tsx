import type { ComponentChildren } from "preact";

/** `swatch` is a shape of the entry's own, in a box of 26 by 10. */
export type LegendEntry = { label: string; tone: string; dash?: number[]; dots?: boolean; swatch?: ComponentChildren };

export function Legend({ entries }: { entries: LegendEntry[] }) {
  return (
    <ul class="legend row plain-list hint">
      {entries.map(({ label, tone, dash, dots, swatch }) => (
        <li key={label}>
          <svg viewBox="0 0 26 10" aria-hidden="true" style={{ color: `var(--${tone})` }}>
            {swatch ??
              (dots ? <circle cx="13" cy="5" r="3" /> : <path d="M0 5h26" stroke-dasharray={dash?.join(" ")} />)}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}
