/** Strokes and motions as pictures: the surface that is drawn on, and the small ones of the examples. */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Recognition } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { paint } from "./describe";
import type { Points } from "./gestures";
import { gatesOf } from "./Lane";

const SIDE = 320;
const LEAST_MOVE = 2;
const AXIS_TONES = ["ink", "z", "r"];

function Line({ points, color, width = 2 }: { points: Points; color?: string; width?: number }) {
  return <polyline class="pad-line" style={{ color }} stroke-width={width} points={points.join(" ")} />;
}

function Motion({ points }: { points: Points }) {
  const reach = Math.max(2, ...points.flat().map(Math.abs));
  const at = (axis: number) =>
    points.map((row, step) => [(SIDE * step) / Math.max(1, points.length - 1), (SIDE / 2) * (1 - row[axis] / reach)]);
  return AXIS_TONES.map((tone, axis) => <Line key={tone} color={`var(--${tone})`} points={at(axis)} />);
}

/** A stroke begins at its dot, and fades towards its end. */
export function Thumbnail({ points }: { points: Points }) {
  if (points[0].length === 3) {
    return (
      <svg class="pad-thumbnail" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
        <Motion points={points} />
      </svg>
    );
  }
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const size = 1.3 * Math.max(Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys), 1);
  const [left, top] = [xs, ys].map((all) => (Math.min(...all) + Math.max(...all) - size) / 2);
  return (
    <svg class="pad-thumbnail" viewBox={`${left} ${top} ${size} ${size}`} aria-hidden="true">
      <Line points={points} color="color-mix(in srgb, currentColor 35%, transparent)" />
      <Line points={points.slice(0, Math.ceil(points.length / 3))} />
      <circle cx={xs[0]} cy={ys[0]} r={size / 11} fill="currentColor" />
    </svg>
  );
}

/** Each step of the path in the colour of the answer so far, over a dot as large as the gate is open. */
export function ReadPath({ path, reading, gate, step }: Recognition & { gate: string; step: number }) {
  const gates = gatesOf(reading)[gate];
  const [low, high] = [Math.min(...gates), Math.max(...gates)];
  const radius = (at: number) => 4 + (11 * (gates[at] - low)) / (high - low || 1);
  const answerAt = (at: number) => reading.chances[at].indexOf(Math.max(...reading.chances[at]));
  const read = path.slice(0, step);
  return (
    <g data-testid="read-path">
      {read.map(([x, y], at) => (
        <circle key={at} cx={x} cy={y} r={radius(at)} fill={`var(--${gate})`} opacity="0.22" data-value={gates[at]} />
      ))}
      {read.slice(1).map((point, at) => (
        <Line key={at} points={[read[at], point]} width={5} color={paint(reading.classes, answerAt(at + 1))} />
      ))}
      <circle cx={path[0][0]} cy={path[0][1]} r="5" fill="var(--ink)" />
    </g>
  );
}

type Props = {
  label: string;
  points: Points;
  /** Without it, the surface only shows. */
  onDraw?(points: Points, done: boolean): void;
  children?: ComponentChildren;
};

export function Surface({ label, points, onDraw, children }: Props) {
  const drawing = useRef<{ pointer: number; points: Points } | null>(null);
  function follow(event: PointerEvent) {
    const [stroke, box] = [drawing.current, (event.currentTarget as Element).getBoundingClientRect()];
    if (stroke?.pointer !== event.pointerId) return;
    const inside = (offset: number) => Math.round((10 * SIDE * offset) / box.width) / 10;
    const [x, y, last] = [inside(event.clientX - box.left), inside(event.clientY - box.top), stroke.points.at(-1)];
    if (last && Math.hypot(x - last[0], y - last[1]) < LEAST_MOVE) return;
    const isFull = stroke.points.length >= limits["classify.pad"].points.max;
    stroke.points = [...stroke.points.filter((_, at) => !isFull || at % 2 === 0), [x, y]];
    onDraw?.(stroke.points, false);
  }
  function end({ pointerId, type }: PointerEvent) {
    if (drawing.current?.pointer !== pointerId) return;
    onDraw?.(type === "pointerup" ? drawing.current.points : [], true);
    drawing.current = null;
  }
  return (
    <div class="pad-surface" data-draws={Boolean(onDraw)}>
      <svg
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        role="img"
        aria-label={label}
        data-testid="pad"
        onPointerDown={(event) => {
          if (!onDraw || drawing.current || event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          drawing.current = { pointer: event.pointerId, points: [] };
          follow(event);
        }}
        onPointerMove={follow}
        // Else Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
        onTouchMove={(event) => onDraw && event.preventDefault()}
        onPointerUp={end}
        onPointerCancel={end}
      >
        {points[0]?.length === 3 ? <Motion points={points} /> : <Line points={points} />}
        {children}
      </svg>
      <p role="status">{label}</p>
    </div>
  );
}
