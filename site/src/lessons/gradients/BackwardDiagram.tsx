/** The unrolled network, and under it the gradient as a stream that runs backward and is as thick as it is large. */
import { useLayoutEffect } from "preact/hooks";
import type { Backward } from "../../generated/labs";
import { type Pointing, pointable } from "../../stepper/moment";
import { Edge, Name, Node } from "../../stepper/nodes";
import { keepInView } from "../../stepper/Tape";
import type { Position } from "../../stepper/Transport";
import { brief, fixed } from "../../ui/format";
import { useWidth } from "../../ui/useWidth";
import { share, size } from "./sizes";
import { t } from "./strings";

const [HEIGHT, LEAST_WIDTH, R] = [352, 900, 25];
const [X, H, FACTOR, STREAM] = [44, 122, 216, 272];
const THICKEST = 44;

export function BackwardDiagram({ run, step, onStep, pointing }: Position & { run: Backward; pointing: Pointing }) {
  const [box, room] = useWidth();
  const count = run.h.length;
  const width = Math.max(room, LEAST_WIDTH);
  const column = width / (count + 1);
  const centre = (index: number) => (index + 0.5) * column;
  // The output is the column after the last h, and step 0 stands there.
  const here = count - step;
  useLayoutEffect(() => {
    if (box.current) keepInView(box.current, centre(here + 0.5));
  }, [here, room]);

  const half = (index: number) => Math.max((Math.min(run.share[index] ?? 1, 1.3) * THICKEST) / 2, 0.3);
  const part = (name: string, index: number) => pointable(pointing, `${name}${index}`);

  /** From column `index + 1` back to column `index`. */
  const stretch = (index: number) => {
    const [left, middle, right] = [centre(index), centre(index + 0.5), centre(index + 1)];
    const [thin, thick] = [half(index), half(index + 1)];
    if (index < here) return <path key={index} class="gradients-dry" d={`M${left} ${STREAM}H${right}`} />;
    const fromOutput = index + 1 === count;
    return (
      <g key={index} class="tone-error">
        <path
          class="gradients-stream"
          d={`M${right} ${STREAM - thick}C${middle} ${STREAM - thick} ${middle} ${STREAM - thin} ${left} ${STREAM - thin}
              v${2 * thin}C${middle} ${STREAM + thin} ${middle} ${STREAM + thick} ${right} ${STREAM + thick}z`}
        />
        <g {...part("factor", index + 1)}>
          <text class="net-caption" x={middle} y={FACTOR - 38}>
            {fromOutput ? "V" : "U × tanh′"}
          </text>
          <text class="net-caption" x={middle} y={FACTOR - 21}>
            {fromOutput ? fixed(run.V, 1) : `${fixed(run.U, 1)} × ${size(run.slope[index + 1])}`}
          </text>
          <text class="gradients-factor" x={middle} y={FACTOR + 1}>
            × {size(fromOutput ? run.V : run.factor[index + 1])}
          </text>
          <Edge from={[right - 28, FACTOR + 14]} to={[left + 28, FACTOR + 14]} />
        </g>
      </g>
    );
  };

  const station = (index: number) => {
    const x = centre(index);
    const output = index === count;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: a short cut; the transport does the same by keyboard
      <g key={index} class="gradients-station" onClick={() => onStep(count - index)}>
        <rect class="gradients-target" x={x - R} y={20} width={2 * R} height={HEIGHT - 20} />
        {output ? (
          <g class="tone-h" {...part("h", index)}>
            <Node at={[x, H]} r={R + 5} value={run.y} />
            <Name at={[x, H - 26]} name="y" />
            <text class="net-value tone-warning" x={x} y={X - 2}>
              ★ {t.target({ target: brief(run.target) })}
            </text>
            <text class="net-caption" x={x} y={X + 17}>
              {t.loss()} {fixed(run.loss)}
            </text>
          </g>
        ) : (
          <>
            <g class={index === 0 ? "tone-warning" : "tone-x"} data-part="x">
              <Node
                at={[x, X]}
                r={R}
                value={run.x[index]}
                show={(value) => `${index === 0 ? "★" : ""}${brief(value)}`}
              />
              <Name at={[x + R + 4, X + 5]} name="x" sub={index + 1} anchor="start" />
              <Edge from={[x, X + 15]} to={[x, H - R - 1]} />
            </g>
            <g class="tone-h" {...part("h", index)}>
              <Node at={[x, H]} r={R} value={run.h[index]} round />
              <Name at={[x + 12, H - R - 4]} name="h" sub={index + 1} anchor="start" />
            </g>
            <g class={index + 1 < count ? "tone-c" : "tone-x"} {...part("factor", index + 1)}>
              <Edge
                from={[x + R, H]}
                to={[x + column - R - (index + 1 < count ? 1 : 6), H]}
                weight={index + 1 < count ? run.U : run.V}
              />
              <Name at={[x + column / 2, H - 10]} name={index + 1 < count ? "U" : "V"} />
            </g>
          </>
        )}
        {index >= here && (
          <g class="tone-error" {...part("g", index)}>
            {!output && <path class="gradients-gauge" d={`M${x} ${STREAM - half(index) - 3}v${2 * half(index) + 6}`} />}
            <text x={x} y={STREAM + 46}>
              <tspan class="net-symbol">g</tspan>
              <tspan class="net-sub" dy="4">
                {output ? "y" : index + 1}
              </tspan>
              <tspan class="net-value" dx="5" dy="-4">
                {size(output ? run.dy : run.gradient[index])}
              </tspan>
            </text>
            {!output && (
              <text class="gradients-share" x={x} y={STREAM + 68}>
                {share(run.share[index])}
              </text>
            )}
          </g>
        )}
      </g>
    );
  };

  const columns = Array.from({ length: count + 1 }, (_, index) => index);
  return (
    <div ref={box} class="scrolls" tabIndex={room < width ? 0 : undefined} data-testid="diagram">
      <svg
        class={pointing.value ? "net pointed" : "net"}
        width={width}
        height={HEIGHT}
        role="img"
        aria-label={t.diagram()}
      >
        <rect class="net-now" x={here * column + 6} y={20} width={column - 12} height={HEIGHT - 21} rx="12" />
        <text class="gradients-heading" x={4} y={13} text-anchor="start">
          {t.forward()}
        </text>
        {here > 1 && (
          <text class="gradients-heading tone-error" x={here * column - 4} y={STREAM - 14} text-anchor="end">
            {t.back()}
          </text>
        )}
        {columns.slice(0, -1).map(stretch)}
        <path
          class="gradients-stream tone-error"
          d={`M${centre(count) - THICKEST / 2} ${H + 20}h${THICKEST}V${STREAM}q0 22-22 22h-22z`}
        />
        {columns.map(station)}
      </svg>
    </div>
  );
}
