/** One unit, unrolled in time. Folding slides every step onto the current one, which shows that they are one network. */
import { Edge, Name } from "../../figures/stepper/nodes";
import { Part } from "../../figures/stepper/pointing";
import type { Position } from "../../figures/stepper/Transport";
import { Across, Face, partAt, ReviewStep, radius, reviewLanes } from "../../figures/unrolled/review";
import { type Layout, Sheet } from "../../figures/unrolled/Sheet";
import type { Unrolling } from "../../generated/labs";
import { fixed } from "../../platform/ui/format";
import { t } from "./strings";

export type Run = Unrolling & Record<"W" | "U" | "V" | "b", number>;
type Props = Position & { run: Run; folded: boolean; onSwap?(index: number): void };

/** The recurrent edge of the folded drawing: out of h, round, and back in. */
function Loop({ layout, U }: { layout: Layout<"h">; U: number }) {
  const { at, lanes, upright } = layout;
  const [side, rise] = [radius(layout) * 0.87, radius(layout) * 0.5];
  const [neck, tip] = [at(side + 14, lanes.h + rise + 8), at(side, lanes.h + rise)];
  const d = `M${at(side, lanes.h - rise)}C${at(side + 105, lanes.h - 78)} ${at(side + 105, lanes.h + 70)} ${neck}`;
  const label = upright ? at(side + 109, lanes.h) : at(side + 90, lanes.h + 5);
  return (
    <Part name="U" tone="c">
      <Edge d={d} from={neck} to={tip} weight={U} />
      <g text-anchor={upright ? "middle" : "start"}>
        <Name at={label} name="U" caption={U === 0 ? t.cut() : t.nextStep()} />
      </g>
    </Part>
  );
}

export function LoopDiagram({ run, folded, step, onStep, onSwap }: Props) {
  const now = step - 1;
  const lanes = { ...reviewLanes(158), y: { wide: 226, upright: 250, name: t.outputLane(), meaning: t.verdict() } };
  const onPick = (index: number) => onStep(index + 1);
  return (
    <Sheet label={t.diagram()} steps={run.x.length} depth={272} {...{ lanes, now, folded, onPick }}>
      {(layout, index) => {
        const { h, y } = layout.lanes;
        const read = index < step;
        return (
          <>
            <ReviewStep {...{ layout, run, index, now, read, folded, onSwap }} />
            {folded && <Loop layout={layout} U={run.U} />}
            <g class={read ? "" : "ahead"}>
              <Across layout={layout} name="V" weight={run.V} from={h + radius(layout)} to={y - 19} />
            </g>
            {read && (
              <Part name={partAt("y", index, now)} tone="h">
                <Face at={layout.at(0, y)} value={run.y[index]} label={fixed(run.y[index])} beside={layout.upright} />
              </Part>
            )}
          </>
        );
      }}
    </Sheet>
  );
}
