export type LegendEntry = { label: string; tone: string; dash?: number[]; dots?: boolean };

export function Legend({ entries }: { entries: LegendEntry[] }) {
  return (
    <ul class="legend">
      {entries.map(({ label, tone, dash, dots }) => (
        <li key={label}>
          <svg viewBox="0 0 26 10" aria-hidden="true" style={{ color: `var(--${tone})` }}>
            {dots ? <circle cx="13" cy="5" r="3" /> : <path d="M0 5h26" stroke-dasharray={dash?.join(" ")} />}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}
