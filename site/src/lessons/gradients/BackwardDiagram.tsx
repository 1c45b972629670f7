/** Lesson 3's network, and beside it the gradient as a stream that runs backward and is as thick as it is large. */
import { share, size } from "../../figures/reach/sizes";
import { Part, pointable } from "../../figures/stepper/pointing";
import type { Position } from "../../figures/stepper/Transport";
import { Face, Onward, ReviewStep, reviewLanes, signed } from "../../figures/unrolled/review";
import { type Layout, Sheet } from "../../figures/unrolled/Sheet";
import type { Backward } from "../../generated/labs";
import { fixed } from "../../platform/ui/format";
import { WORDS } from "./settings";
import { t } from "./strings";

type Drawing = { run: Backward; layout: Layout<"word" | "h" | "stream" | "share"> };

const THICKEST = 40;

/** Steps below 0 read the words, step 0 compares the answer, and those above go back. The answer is after the words. */
export const indexAt = (step: number): number => WORDS - Math.abs(step);

/** The target; and once the words are read, the answer and the loss, from which the stream sets out. */
function Ending({ run, layout, answered }: Drawing & { answered: boolean }) {
  const { at, lanes } = layout;
  return (
    <>
      <Part name="target" tone="warning">
        <Face at={at(0, lanes.word)} value={run.target} label={t.target({ target: signed(run.target) })} />
      </Part>
      {answered && (
        <>
          <Onward layout={layout} name="V" weight={run.V} to={-20} />
          <Part name="y" tone="h">
            <Face at={at(0, lanes.h)} value={run.y} label={t.answer({ y: fixed(run.y) })} />
          </Part>
          <g class="net-solid tone-error" transform={`translate(${at(0, lanes.stream)})`} {...pointable("loss")}>
            <rect x="-30" y="-24" width="60" height="48" rx="10" />
            <text y="-4">{t.loss()}</text>
            <text y="16">{fixed(run.loss)}</text>
          </g>
        </>
      )}
    </>
  );
}

/** From the step after `index` back to it. */
function Stream({ run, layout, index }: Drawing & { index: number }) {
  const { at, lanes, pitch, upright, shapes = "" } = layout;
  const half = (step: number) => Math.max((Math.min(run.share[step] ?? 1, 1.3) * THICKEST) / 2, 0.35);
  const [thin, thick, middle] = [half(index), half(index + 1), pitch / 2];
  const upper = `M${pitch} ${-thick}C${middle} ${-thick} ${middle} ${-thin} 0 ${-thin}`;
  const lower = `V${thin}C${middle} ${thin} ${middle} ${thick} ${pitch} ${thick}z`;
  const factorAt = at(middle, upright ? lanes.share : lanes.stream - 34);
  return (
    <g class="tone-error">
      <g transform={`${shapes} translate(0 ${lanes.stream})`}>
        <path class="gradients-stream" d={upper + lower} />
        <path stroke="currentColor" stroke-width="2" d={`M0 ${-thin - 4}V${thin + 4}`} />
      </g>
      {index + 1 < WORDS && (
        <text class="gradients-factor" transform={`translate(${factorAt})`} y="5" {...pointable(`factor${index}`)}>
          {upright ? "↑" : "←"} × {size(run.factor[index + 1])}
        </text>
      )}
      <text class="gradients-share" transform={`translate(${at(0, lanes.share)})`} y="6" {...pointable(`g${index}`)}>
        {share(run.share[index])}
      </text>
    </g>
  );
}

export function BackwardDiagram({ run, step, onStep }: Position & { run: Backward }) {
  const now = indexAt(step);
  const lanes = {
    ...reviewLanes(140),
    stream: { wide: 226, upright: 218, name: t.gradientLane(), meaning: t.backward(), tone: "error" },
    share: { wide: 266, upright: 290 },
  };
  const onPick = (index: number) => onStep(step < 0 ? index - WORDS : WORDS - index);
  const behind = ({ along, lanes, shapes }: Drawing["layout"]) => (
    <path
      class="gradients-dry"
      transform={shapes}
      d={`M${along(0)} ${lanes.stream}H${along(step > 0 ? now : WORDS)}`}
    />
  );
  return (
    <Sheet label={t.diagram()} steps={WORDS + 1} depth={284} uprightPitch={56} {...{ lanes, now, onPick, behind }}>
      {(layout, index) =>
        index === WORDS ? (
          <Ending run={run} layout={layout} answered={step >= 0} />
        ) : (
          <>
            <ReviewStep {...{ layout, run, index, now }} read={step >= 0 || index <= now} starred={index === 0} />
            {step > 0 && index >= now && <Stream {...{ run, layout, index }} />}
          </>
        )
      }
    </Sheet>
  );
}
