/** Lesson 3's network, and beside it the gradient as a stream that runs backward and is as thick as it is large. */

import { share, size } from "../../figures/reach/sizes";
import { type Pointing, pointable } from "../../figures/stepper/moment";
import { Edge, Name } from "../../figures/stepper/nodes";
import type { Position } from "../../figures/stepper/Transport";
import { Face, ReviewStep, radius, reviewLanes, signed } from "../../figures/unrolled/review";
import { type Layout, Sheet, Slot } from "../../figures/unrolled/Sheet";
import type { Backward } from "../../generated/labs";
import { fixed } from "../../platform/ui/format";
import { t } from "./strings";

type Props = Position & { run: Backward; pointing: Pointing };
type Drawing = { run: Backward; layout: Layout<"word" | "h" | "stream" | "share">; pointing: Pointing };

const THICKEST = 40;

/** Steps below 0 read the words, step 0 compares the answer, and those above go back. The answer is after the words. */
export const indexAt = (step: number, words: number): number => words - Math.abs(step);

function Target({ run, layout, pointing }: Drawing) {
  const [x, y] = layout.at(0, layout.lanes.word);
  return (
    <g class="tone-warning" {...pointable(pointing, "target")}>
      <Face at={[x, y]} value={run.target} />
      <text class="net-value" x={x} y={y + 37}>
        {t.target({ target: signed(run.target) })}
      </text>
    </g>
  );
}

/** The answer, and the loss, from which the stream sets out. */
function Answer({ run, layout, pointing }: Drawing) {
  const { at, lanes, pitch, upright } = layout;
  const [[x, y], [lossX, lossY]] = [lanes.h, lanes.stream].map((lane) => at(0, lane));
  return (
    <>
      <g class="tone-x" {...pointable(pointing, "V")}>
        <Edge from={at(radius(layout) - pitch, lanes.h)} to={at(-20, lanes.h)} weight={run.V} />
        <Name at={at(-pitch / 2 + (upright ? 6 : 0), lanes.h - (upright ? 19 : 12))} name="V" />
      </g>
      <g class="tone-h" {...pointable(pointing, "y")}>
        <Face at={[x, y]} value={run.y} />
        <text class="net-value" x={x} y={y + 37}>
          {t.answer({ y: fixed(run.y) })}
        </text>
      </g>
      <g class="tone-error" {...pointable(pointing, "loss")}>
        <g class="gradients-loss" transform={`translate(${lossX} ${lossY})`}>
          <rect x="-30" y="-24" width="60" height="48" rx="10" />
          <text y="-4">{t.loss()}</text>
          <text y="16">{fixed(run.loss)}</text>
        </g>
      </g>
    </>
  );
}

/** From the step after `index` back to it. */
function Stream({ run, layout, pointing, index }: Drawing & { index: number }) {
  const { at, lanes, pitch, upright, shapes } = layout;
  const half = (step: number) => Math.max((Math.min(run.share[step] ?? 1, 1.3) * THICKEST) / 2, 0.35);
  const [thin, thick, middle, end] = [half(index), half(index + 1), pitch / 2, pitch];
  const [x, y] = at(0, lanes.share);
  const [factorX, factorY] = at(middle, upright ? lanes.share : lanes.stream - 34);
  return (
    <g class="tone-error">
      <g transform={shapes}>
        <path
          class="gradients-stream"
          transform={`translate(0 ${lanes.stream})`}
          d={`M${end} ${-thick}C${middle} ${-thick} ${middle} ${-thin} 0 ${-thin}V${thin}C${middle} ${thin} ${middle} ${thick} ${end} ${thick}z`}
        />
        <path class="gradients-gauge" d={`M0 ${lanes.stream - thin - 4}v${2 * thin + 8}`} />
      </g>
      {index + 1 < run.h.length && (
        <text class="gradients-factor" x={factorX} y={factorY + 5} {...pointable(pointing, `factor${index}`)}>
          {upright ? "↑" : "←"} × {size(run.factor[index + 1])}
        </text>
      )}
      <text class="gradients-share" x={x} y={y + 6} {...pointable(pointing, `g${index}`)}>
        {share(run.share[index])}
      </text>
    </g>
  );
}

export function BackwardDiagram({ run, step, onStep, pointing }: Props) {
  const words = run.h.length;
  const now = indexAt(step, words);
  const lanes = {
    ...reviewLanes(140),
    stream: { wide: 226, upright: 218, name: t.gradientLane(), meaning: t.backward(), tone: "error" },
    share: { wide: 266, upright: 290 },
  };
  return (
    <Sheet
      label={t.diagram()}
      steps={words + 1}
      lanes={lanes}
      depth={284}
      uprightPitch={56}
      pointed={pointing.value !== null}
    >
      {(layout) => (
        <>
          <path
            class="gradients-dry"
            transform={layout.shapes}
            d={`M${layout.along(0)} ${layout.lanes.stream}H${layout.along(step > 0 ? now : words)}`}
          />
          {run.x.map((_, index) => (
            <Slot
              key={index}
              layout={layout}
              step={index}
              now={index === now}
              onPick={() => onStep(step < 0 ? index - words : words - index)}
            >
              <ReviewStep
                {...{ layout, run, index, now, pointing }}
                weights={run}
                read={step >= 0 || index <= now}
                starred={index === 0}
              />
              {step > 0 && index >= now && <Stream {...{ run, layout, pointing, index }} />}
            </Slot>
          ))}
          <Slot layout={layout} step={words} now={step === 0} onPick={() => onStep(0)}>
            <Target {...{ run, layout, pointing }} />
            {step >= 0 && <Answer {...{ run, layout, pointing }} />}
          </Slot>
        </>
      )}
    </Sheet>
  );
}
