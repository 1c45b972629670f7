import { Value } from "../../platform/ui/Value";
import { size } from "./sizes";

type Props = { label: string; from?: number; to: number; tone?: string; testId: string };

/** A large figure, after what it was before if there is one. */
export function Change({ label, from, to, tone = "h", testId }: Props) {
  return (
    <p class={`stat tone-${tone}`}>
      <span class="field-label">{label}</span>
      <span class="value">
        {from !== undefined && <span class="reach-was">{size(from)} → </span>}
        <Value value={to} show={size} testId={testId} />
      </span>
    </p>
  );
}
