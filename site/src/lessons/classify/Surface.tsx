/** Strokes and motions as pictures: the surface that is drawn on, and the small ones of the examples. */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Recognition } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { paint } from "./describe";
import type { Points } from "./gestures";

export const SIDE = 320;
const LEAST_MOVE = 2;
const AXIS_TONES = ["ink", "z", "r"];

function Stroke({ points }: { points: Points }) {
  return <polyline class="pad-line" points={points.join(" ")} />;
}

function Motion({ points }: { points: Points }) {
  const reach = Math.max(2, ...points.flat().map(Math.abs));
  const at = (axis: number) =>
    points.map((row, step) => [(SIDE * step) / Math.max(1, points.length - 1), (SIDE / 2) * (1 - row[axis] / reach)]);
  return (
    <>
      {AXIS_TONES.map((tone, axis) => (
        <polyline key={tone} class="pad-line" style={{ color: `var(--${tone})` }} points={at(axis).join(" ")} />
      ))}
    </>
  );
}

/** A stroke begins at its dot, and fades towards its end. */
export function Thumbnail({ points }: { points: Points }) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const size = 1.3 * Math.max(Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys), 1);
  const corner = [xs, ys].map((all) => (Math.min(...all) + Math.max(...all) - size) / 2);
  const isStroke = points[0].length === 2;
  return (
    <svg
      class="pad-thumbnail"
      viewBox={(isStroke ? [...corner, size, size] : [0, 0, SIDE, SIDE]).join(" ")}
      aria-hidden="true"
    >
      {isStroke ? (
        <>
          <g opacity="0.35">
            <Stroke points={points} />
          </g>
          <Stroke points={points.slice(0, Math.ceil(points.length / 3))} />
          <circle cx={xs[0]} cy={ys[0]} r={size / 11} fill="currentColor" />
        </>
      ) : (
        <Motion points={points} />
      )}
    </svg>
  );
}

/** Each step of the path in the colour of the answer so far, over a dot as large as the gate is open. */
export function ReadPath({
  path,
  reading,
  gates,
  gate,
  step,
}: Recognition & { gates: number[]; gate: string; step: number }) {
  const [low, high] = [Math.min(...gates), Math.max(...gates)];
  const answerAt = (at: number) => reading.chances[at].indexOf(Math.max(...reading.chances[at]));
  const read = path.slice(0, step);
  return (
    <g data-testid="read-path">
      {read.map(([x, y], at) => (
        <circle
          key={at}
          class="pad-gate"
          {...{ cx: x, cy: y, r: 4 + (11 * (gates[at] - low)) / (high - low || 1), fill: `var(--${gate})` }}
          data-value={gates[at]}
        />
      ))}
      {read.slice(1).map((point, at) => (
        <polyline
          key={at}
          class="pad-line pad-answer"
          style={{ color: paint(reading.classes, answerAt(at + 1)) }}
          points={[read[at], point].join(" ")}
        />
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
    const offsets = [event.clientX - box.left, event.clientY - box.top];
    const [[x, y], last] = [
      offsets.map((offset) => Math.round((10 * SIDE * offset) / box.width) / 10),
      stroke.points.at(-1),
    ];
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
        onPointerUp={end}
        onPointerCancel={end}
      >
        {points[0]?.length === 3 ? <Motion points={points} /> : <Stroke points={points} />}
        {children}
      </svg>
      <p role="status">{label}</p>
    </div>
  );
}
