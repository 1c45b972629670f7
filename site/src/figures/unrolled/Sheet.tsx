/**
 * The layout of every drawing that is unrolled in time: steps along it, and named lanes across it. Time runs to the
 * right, or on a phone downward, so that nothing is cut off and no number shrinks.
 */
import type { ComponentChildren } from "preact";
import { useWidth } from "../../platform/ui/useWidth";
import type { Point } from "../stepper/nodes";
import "./unrolled.css";

/** Where a lane lies when time runs to the right and when it runs down, and its name in the margin (`short` on a phone). */
export type Lane = { wide: number; upright: number; name?: string; short?: string; meaning?: string; tone?: string };

export type Layout<Name extends string = string> = {
  upright: boolean;
  /** From one step to the next. */
  pitch: number;
  along(step: number): number;
  lanes: Record<Name, number>;
  at(along: number, across: number): Point;
  /** Gives shapes, but not text, the coordinates (along, across). */
  shapes: string | undefined;
};

type Props<Name extends string> = {
  label: string;
  steps: number;
  lanes: Record<Name, Lane>;
  /** Its height when time runs to the right. */
  depth: number;
  uprightPitch?: number;
  /** The index of the step that is shaded. */
  now?: number;
  onPick?(index: number): void;
  /** Every step slides on to one place, where only the current one shows. */
  folded?: boolean;
  /** What spans the steps. */
  behind?(layout: Layout<Name>): ComponentChildren;
  /** One step, drawn about along = 0. */
  children(layout: Layout<Name>, index: number): ComponentChildren;
};

const WIDE = { width: 1120, margin: 132 };
const UPRIGHT = { width: 330, margin: 26 };
const UPRIGHT_BELOW = 740;

function Heading({ lane, upright }: { lane: Lane; upright: boolean }) {
  const [x, y] = upright ? [lane.upright, 14] : [0, lane.wide - 3];
  return (
    <text class={`lane-name tone-${lane.tone ?? "x"}`} x={x} y={y}>
      {(upright && lane.short) || lane.name}
      <tspan class="net-caption" x="0" dy="18">
        {!upright && lane.meaning}
      </tspan>
    </text>
  );
}

export function Sheet<Name extends string>({ steps, now = -1, onPick, folded, ...props }: Props<Name>) {
  const [box, room] = useWidth();
  const upright = room < UPRIGHT_BELOW;
  const { width, margin } = upright ? UPRIGHT : WIDE;
  const pitch = upright ? (props.uprightPitch ?? 58) : (width - margin) / Math.max(steps, 6);
  const height = upright ? margin + (folded ? 3 : steps) * pitch + 4 : props.depth;
  const lanes = Object.entries<Lane>(props.lanes);
  const places = lanes.map(([name, lane]) => [name, upright ? lane.upright : lane.wide]);
  const layout: Layout<Name> = {
    upright,
    pitch,
    along: (step) => margin + (step + 0.5) * pitch,
    lanes: Object.fromEntries(places),
    at: (along, across) => (upright ? [across, along] : [along, across]),
    shapes: upright ? "matrix(0 1 1 0 0 0)" : undefined,
  };

  function slot(index: number) {
    const [x, y] = layout.at(layout.along(!folded ? index : upright ? 0 : (steps - 2) / 2), 0);
    const look = `sheet-slot ${onPick ? "picks" : ""} ${folded && index !== Math.max(now, 0) ? "away" : ""}`;
    const ground = { x: -pitch / 2, width: pitch, height: upright ? width : height, rx: 12, transform: layout.shapes };
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: a short cut; the transport does the same by keyboard
      <g key={index} class={look} style={{ transform: `translate(${x}px, ${y}px)` }} onClick={() => onPick?.(index)}>
        {index === now && !folded ? (
          <rect class="sheet-now" data-watch {...ground} />
        ) : (
          <rect fill="transparent" {...ground} />
        )}
        {props.children(layout, index)}
      </g>
    );
  }

  return (
    <div ref={box} class={upright ? "sheet upright" : "sheet"} data-testid="diagram">
      {room > 0 && (
        // biome-ignore lint/a11y/useSemanticElements: a drawing with buttons in it, not a form's fieldset
        <svg class="net" viewBox={`0 0 ${width} ${height}`} role="group" aria-label={props.label}>
          {props.behind?.(layout)}
          {Array.from({ length: steps }, (_, index) => slot(index))}
          {lanes.map(([name, lane]) => lane.name && <Heading key={name} lane={lane} upright={upright} />)}
        </svg>
      )}
    </div>
  );
}
