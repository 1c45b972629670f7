/** One unit, unrolled in time. Folding slides every step onto the current one, which shows that they are one network. */
import type { Unrolling } from "../../generated/labs";
import { type Pointing, pointable } from "../../stepper/moment";
import { Edge, Name, Node } from "../../stepper/nodes";
import type { Position } from "../../stepper/Transport";
import { brief } from "../../ui/format";
import { useWidth } from "../../ui/useWidth";
import { t } from "./strings";

export type Weights = Record<"W" | "U" | "V" | "b", number>;
type Props = Position & { run: Unrolling; weights: Weights; folded: boolean; pointing: Pointing };

const HEIGHT = 320;
const [Y, H, X] = [46, 160, 274];

/** The recurrent edge of the folded drawing: out of h, round, and back in. */
function Loop({ r, U, before }: { r: number; U: number; before: number }) {
  const [side, rise] = [r * 0.87, r * 0.5];
  const d = `M${side} ${H - rise}C${side + 105} ${H - 78} ${side + 105} ${H + 70} ${side + 14} ${H + rise + 8}`;
  return (
    <>
      <Edge d={d} from={[side + 14, H + rise + 8]} to={[side, H + rise]} weight={U} />
      <Name at={[side + 90, H + 5]} name="U" value={U} anchor="start" />
      {U !== 0 && (
        <>
          <text class="net-caption" x={side + 62} y={H - 42}>
            {t.nextStep()}
          </text>
          <Name at={[side + 28, H + 56]} name="h" sub="t−1" value={before} digits={2} anchor="start" />
        </>
      )}
    </>
  );
}

export function LoopDiagram({ run, weights, folded, pointing, step, onStep }: Props) {
  const [box, width] = useWidth();
  const { W, U, V } = weights;
  const tight = width < 560;
  const lead = tight ? 0 : 0.55;
  const column = width / (run.x.length + lead);
  const r = tight && !folded ? 18 : 28;
  const shown = Math.max(step, 1);
  const weight = (value: number) => (tight && !folded ? undefined : value);

  const drawStep = (x: number, index: number) => {
    const now = index + 1 === step;
    const sub = folded ? "t" : index + 1;
    // A weight is lit at every step, since all steps share it. A value is lit at its own.
    const own = (name: string) =>
      pointable(pointing, now ? name : index + 2 === step ? `${name}_prev` : `${name}${index}`);
    const state = folded && index + 1 !== shown ? "away" : index < step ? "" : "ahead";
    const centre = folded ? width / 2 - 30 : (index + lead + 0.5) * column;
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: a short cut; the transport does the same by keyboard
      <g
        key={index}
        class={`rnn-step ${state}`}
        style={{ transform: `translateX(${centre}px)` }}
        onClick={() => onStep(index + 1)}
      >
        <rect
          class={now && !folded ? "net-now" : "rnn-target"}
          x={-column / 2}
          width={column}
          height={HEIGHT}
          rx="12"
        />
        <g class="tone-c" {...pointable(pointing, "U")}>
          <g class={folded ? "rnn-fades" : "rnn-fades away"}>
            <Loop r={r} U={U} before={run.h_prev[index]} />
          </g>
          <g class={folded || (tight && index === 0) ? "rnn-fades away" : "rnn-fades"}>
            <Edge from={[index === 0 ? r - column + 2 : r - column, H]} to={[-r - 1, H]} weight={U} />
            {U !== 0 && <Name at={[-column / 2, tight ? H + 28 : H - 13]} name="U" value={weight(U)} />}
          </g>
        </g>
        <g class="tone-x" {...pointable(pointing, "W")}>
          <Edge from={[0, X - 15]} to={[0, H + r + 1]} weight={W} />
          <Name at={[-8, X - 36]} name="W" value={weight(W)} anchor="end" />
        </g>
        <g class="tone-x" {...pointable(pointing, "V")}>
          <Edge from={[0, H - r]} to={[0, Y + 16]} weight={V} />
          <Name at={[-8, Y + 56]} name="V" value={weight(V)} anchor="end" />
        </g>
        <g class="tone-x" {...own("x")}>
          <Node at={[0, X]} r={r} value={x} show={brief} />
          <Name at={[0, X + 34]} name="x" sub={sub} />
        </g>
        <g class="tone-h" {...own("h")}>
          <Node at={[0, H]} r={r} value={run.h[index]} round />
          <Name at={[r * 0.5, H - r - 6]} name="h" sub={sub} anchor="start" />
        </g>
        <g class="tone-h" {...own("y")}>
          <Node at={[0, Y]} r={r + 2} value={run.y[index]} />
          <Name at={[0, Y - 26]} name="y" sub={sub} />
        </g>
      </g>
    );
  };

  const look = `net ${tight && !folded ? "tight" : ""} ${pointing.value ? "pointed" : ""}`;
  return (
    <div ref={box} class="rnn-diagram" data-testid="diagram">
      {width > 0 && (
        <svg class={look} width={width} height={HEIGHT} role="img" aria-label={t.diagram()}>
          {run.x.map(drawStep)}
          <g class={folded || tight ? "rnn-fades away tone-h" : "rnn-fades tone-h"}>
            <Name at={[14, H - 22]} name="h" sub={0} />
            <text class="net-value" x={14} y={H + 5}>
              0
            </text>
          </g>
        </svg>
      )}
    </div>
  );
}
