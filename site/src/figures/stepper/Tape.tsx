import { useLayoutEffect, useRef } from "preact/hooks";
import { visible } from "./moment";
import { t } from "./strings";
import type { Position } from "./Transport";

export type Marking = { marks: number[]; onMark?(position: number): void };

/** Scrolls a box sideways, and only the box, so that `x` is in view. */
export function keepInView(box: HTMLElement | null, x: number): void {
  if (!box) return;
  const margin = box.clientWidth / 5;
  if (x < box.scrollLeft + margin || x > box.scrollLeft + box.clientWidth - margin)
    box.scrollLeft = x - box.clientWidth / 2;
}

/** One tab stop for the whole tape; the arrow keys move along it. */
export function moveFocus(event: KeyboardEvent): void {
  const tile = event.target as HTMLElement;
  const next = { ArrowLeft: tile.previousElementSibling, ArrowRight: tile.nextElementSibling }[event.key];
  if (next instanceof HTMLElement) next.focus();
}

/** The inputs in order. A click marks one if the lab allows that, and otherwise goes to it. */
export function Tape({ labels, step, onStep, marks, onMark }: Position & Marking & { labels: string[] }) {
  const box = useRef<HTMLDivElement>(null);
  const current = Math.max(step - 1, 0);
  useLayoutEffect(() => {
    const tile = box.current?.children[current];
    if (tile instanceof HTMLElement) keepInView(box.current, tile.offsetLeft);
  }, [current]);

  return (
    <div class="tape" ref={box} role="toolbar" aria-label={t.tape()} data-testid="tape" onKeyDown={moveFocus}>
      {labels.map((label, index) => (
        <button
          key={index}
          type="button"
          class={`tile ${index < step ? "read" : ""} ${marks.includes(index) ? "marked" : ""}`}
          tabIndex={index === current ? 0 : -1}
          aria-label={(onMark ? t.mark : t.goTo)({ step: index + 1, label: visible(label) })}
          aria-pressed={onMark && marks.includes(index)}
          aria-current={index + 1 === step ? "step" : undefined}
          onClick={() => (onMark ? onMark(index) : onStep(index + 1))}
        >
          {visible(label)}
        </button>
      ))}
    </div>
  );
}
