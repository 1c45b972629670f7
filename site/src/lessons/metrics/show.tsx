import { brief, fixed } from "../../platform/ui/format";
import { Value } from "../../platform/ui/Value";
import { t } from "./strings";

export const term = (value: number): string => brief(value, 4);
export const inPercent = (value: number): string => `${value < 1e6 ? fixed(value) : brief(value)}%`;
/** A large score keeps a decimal, since 2,667 looks like 2.667 from the back row. A small one is never shown as 0. */
export const score = (value: number): string =>
  value > 0 && value < 0.01 ? brief(value) : fixed(value, value < 1000 ? 3 : 1);

/** A score, or in words that there is none. */
export function Score(props: { value: number | null; show(value: number): string; testId?: string }) {
  if (props.value !== null) return <Value {...props} />;
  return (
    <span class="tone-error" data-testid={props.testId}>
      {t.undefined()}
    </span>
  );
}
