import { fixed } from "./format";

type Props = { value: number | null | undefined; show?: (value: number) => string; testId?: string; class?: string };

/** A figure as shown, with its unrounded number in `data-value`. */
export function Value({ value, show = fixed, testId, class: extra = "" }: Props) {
  return (
    <span class={`value ${extra}`} data-testid={testId} data-value={value ?? undefined}>
      {value === null || value === undefined ? "–" : show(value)}
    </span>
  );
}

/** A large figure beneath its name. */
export function Stat({ label, tone, class: extra = "", ...figure }: Props & { label?: string; tone?: string }) {
  return (
    <span class={`stat ${tone ? `tone-${tone}` : ""} ${extra}`}>
      {label && <span class="hint">{label}</span>}
      <Value {...figure} />
    </span>
  );
}

/** A share from 0 to 1, in the colour of the text. With `track`, the rest of the way is shaded. */
export function Bar({ share, track }: { share: number; track?: boolean }) {
  const bar = <span class="bar" style={{ "--share": share }} />;
  return track ? <span class="bar-track">{bar}</span> : bar;
}
