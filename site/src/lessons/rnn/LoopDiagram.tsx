/** One unit, unrolled in time. Folding slides every step onto the current one, which shows that they are one network. */

import { type Pointing, pointable } from "../../figures/stepper/moment";
import { Edge, Name } from "../../figures/stepper/nodes";
import type { Position } from "../../figures/stepper/Transport";
import { Face, partAt, ReviewStep, radius, reviewLanes } from "../../figures/unrolled/review";
import { type Layout, Sheet, Slot } from "../../figures/unrolled/Sheet";
import type { Unrolling } from "../../generated/labs";
import { fixed } from "../../platform/ui/format";
import { t } from "./strings";

export type Weights = Record<"W" | "U" | "V" | "b", number>;
type Props = Position & {
  run: Unrolling;
  weights: Weights;
  folded: boolean;
  pointing: Pointing;
  onSwap?(index: number): void;
};

/** The recurrent edge of the folded drawing: out of h, round, and back in. */
function Loop({ layout, U }: { layout: Layout<"h">; U: number }) {
  const { at, lanes, upright } = layout;
  const [side, rise] = [radius(layout) * 0.87, radius(layout) * 0.5];
  const [neck, tip] = [at(side + 14, lanes.h + rise + 8), at(side, lanes.h + rise)];
  const d = `M${at(side, lanes.h - rise)}C${at(side + 105, lanes.h - 78)} ${at(side + 105, lanes.h + 70)} ${neck}`;
  const [x, y] = at(side + (upright ? 104 : 90), lanes.h);
  return (
    <>
      <Edge d={d} from={neck} to={tip} weight={U} />
      <text x={x} y={y + 5} text-anchor={upright ? "middle" : "start"}>
        <tspan class="net-symbol">U</tspan>
        <tspan class="net-caption" dx="8">
          {U === 0 ? t.cut() : t.nextStep()}
        </tspan>
      </text>
    </>
  );
}

export function LoopDiagram({ run, weights, folded, pointing, step, onStep, onSwap }: Props) {
  const now = step - 1;
  const lanes = { ...reviewLanes(158), y: { wide: 226, upright: 250, name: t.outputLane(), meaning: t.verdict() } };

  const drawStep = (layout: Layout<keyof typeof lanes>, index: number) => {
    const { at, lanes, upright } = layout;
    const read = index < step;
    const [x, y] = at(0, lanes.y);
    return (
      <Slot
        key={index}
        layout={layout}
        step={!folded ? index : upright ? 0 : (run.x.length - 2) / 2}
        now={index === now && !folded}
        class={folded && index !== Math.max(now, 0) ? "rnn-step away" : "rnn-step"}
        onPick={() => onStep(index + 1)}
      >
        <ReviewStep
          {...{ layout, run, weights, index, now, read, folded, pointing }}
          onSwap={onSwap && (() => onSwap(index))}
        />
        {folded && (
          <g class="tone-c" {...pointable(pointing, "U")}>
            <Loop layout={layout} U={weights.U} />
          </g>
        )}
        <g class={read ? "" : "ahead"}>
          <g class="tone-x" {...pointable(pointing, "V")}>
            <Edge from={at(0, lanes.h + radius(layout))} to={at(0, lanes.y - 19)} weight={weights.V} />
            <Name at={upright ? at(-9, lanes.h + 36) : at(-17, lanes.h + 54)} name="V" />
          </g>
        </g>
        {read && (
          <g class="tone-h" {...pointable(pointing, partAt("y", index, now))}>
            <Face at={[x, y]} value={run.y[index]} />
            <text class="net-value rnn-output" x={upright ? x + 46 : x} y={upright ? y + 5 : y + 38}>
              {fixed(run.y[index])}
            </text>
          </g>
        )}
      </Slot>
    );
  };

  return (
    <Sheet
      label={t.diagram()}
      steps={run.x.length}
      lanes={lanes}
      depth={272}
      uprightSteps={folded ? 3 : undefined}
      pointed={pointing.value !== null}
    >
      {(layout) => run.x.map((_, index) => drawStep(layout, index))}
    </Sheet>
  );
}
