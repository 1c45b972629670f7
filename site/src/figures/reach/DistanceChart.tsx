import type { ComponentChildren } from "preact";
import { isHidden } from "../../platform/state/page";
import type { Setting } from "../../platform/state/settings";
import { Control } from "../../platform/ui/Control";
import { Fold } from "../../platform/ui/Fold";
import { type Line, LineChart } from "../../platform/ui/LineChart";
import { size } from "./sizes";
import { t } from "./strings";
import "./reach.css";

/** The axis spans at least `span`, so that it stands still while a slider moves the curves inside it. */
type Props = { lines: Line[]; span: [number, number] };

export function DistanceChart({ lines, span }: Props) {
  const x = lines[0].values.map((_, distance) => distance);
  const sizes = lines.flatMap((line) => line.values.flatMap((value) => value || []));
  return (
    <LineChart
      log
      title={t.size()}
      yLabel={t.logAxis()}
      xLabel={t.distance()}
      x={x}
      lines={[...lines, { label: t.unchanged(), tone: "edge", width: 1, values: x.map(() => 1) }]}
      yRange={[Math.min(span[0], ...sizes), Math.max(span[1], ...sizes)]}
      showX={(distance) => (Number.isInteger(distance) ? String(distance) : "")}
      showY={size}
      height={300}
    />
  );
}

/** The chart, beside the controls and figures that are its children. */
export function ReachBench({ lines, span, seed, children }: Props & { seed: Setting; children: ComponentChildren }) {
  return (
    <div class="reach-bench split">
      <div class="stack">{children}</div>
      <div>
        {lines.length > 0 && <DistanceChart lines={lines.map((line) => ({ ...line, width: 3 }))} span={span} />}
        {!isHidden(seed.name) && (
          <Fold summary={t.more()}>
            <Control setting={seed} compact />
          </Fold>
        )}
      </div>
    </div>
  );
}
