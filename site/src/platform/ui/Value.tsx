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
