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
  /** The size of the drawing across its lanes. */
  depth: number;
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
  /** How many steps need room on a phone, if not all. */
  uprightSteps?: number;
  pointed?: boolean;
  children(layout: Layout<Name>): ComponentChildren;
};

const WIDE = { width: 1120, margin: 132 };
const UPRIGHT = { width: 330, margin: 26 };
const UPRIGHT_BELOW = 740;

export function Sheet<Name extends string>({ label, steps, lanes, uprightPitch = 58, ...props }: Props<Name>) {
  const [box, room] = useWidth();
  const upright = room < UPRIGHT_BELOW;
  const { width, margin } = upright ? UPRIGHT : WIDE;
  const pitch = upright ? uprightPitch : (width - margin) / Math.max(steps, 6);
  const entries = Object.entries<Lane>(lanes);
  const places = entries.map(([name, lane]) => [name, upright ? lane.upright : lane.wide]);
  const layout: Layout<Name> = {
    upright,
    pitch,
    depth: upright ? width : props.depth,
    along: (step) => margin + (step + 0.5) * pitch,
    lanes: Object.fromEntries(places),
    at: (along, across) => (upright ? [across, along] : [along, across]),
    shapes: upright ? "matrix(0 1 1 0 0 0)" : undefined,
  };
  const heading = ([key, { name, short, meaning, tone = "x", ...place }]: [string, Lane]) =>
    upright ? (
      <text key={key} class={`lane-name tone-${tone}`} x={place.upright} y={14}>
        {short ?? name}
      </text>
    ) : (
      <text key={key} class={`lane-name tone-${tone}`} y={place.wide + (meaning ? -3 : 5)}>
        {name}
        <tspan class="net-caption" x="0" dy="18">
          {meaning}
        </tspan>
      </text>
    );

  return (
    <div ref={box} class={upright ? "sheet upright" : "sheet"} data-testid="diagram">
      {room > 0 && (
        // biome-ignore lint/a11y/useSemanticElements: a drawing with buttons in it, not a form's fieldset
        <svg
          class={props.pointed ? "net pointed" : "net"}
          viewBox={`0 0 ${width} ${upright ? margin + (props.uprightSteps ?? steps) * pitch + 4 : props.depth}`}
          role="group"
          aria-label={label}
        >
          {props.children(layout)}
          {entries.filter(([, lane]) => lane.name).map(heading)}
        </svg>
      )}
    </div>
  );
}

type SlotProps = {
  layout: Layout;
  step: number;
  now: boolean;
  class?: string;
  onPick(): void;
  children: ComponentChildren;
};

/** One step's room. Its children are drawn about along = 0, and a click goes to it. */
export function Slot({ layout, step, now, class: extra = "", onPick, children }: SlotProps) {
  const { at, along, pitch, depth, shapes } = layout;
  const [x, y] = at(along(step), 0);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a short cut; the transport does the same by keyboard
    <g class={`sheet-slot ${extra}`} style={{ transform: `translate(${x}px, ${y}px)` }} onClick={onPick}>
      <rect
        class={now ? "sheet-now" : "sheet-idle"}
        data-watch={now || undefined}
        transform={shapes}
        x={-pitch / 2}
        width={pitch}
        height={depth}
        rx="12"
      />
      {children}
    </g>
  );
}
