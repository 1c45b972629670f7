/** Something to drag over a drawing. Mouse, touch and arrow keys all move it, and screen readers hear a slider. */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { isHidden } from "../state/page";
import type { Range, Setting } from "../state/settings";
import { brief } from "./format";
import { tidy } from "./plot";
import "./plot.css";

type Props = Range & {
  label: string;
  value: number;
  onChange(value: number): void;
  axis: "x" | "y";
  /** How far it travels, rightward or upward, when its value grows by 1. */
  pixelsPerUnit: number;
  /** Its centre, in pixels from the top left of the `.plot` around it. */
  x: number;
  y: number;
  width?: number;
  text?: string;
  /** It shows its value, but does not move. */
  disabled?: boolean;
  onGrip?(gripped: boolean): void;
  class?: string;
  testId?: string;
  children?: ComponentChildren;
};

const STEPS_OF_KEY: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
};

/** The props of a handle that moves a number setting sideways. A link that hides the setting holds it still. */
export const dragging = (setting: Setting<number>) => ({
  ...(setting.shape as Range),
  axis: "x" as const,
  value: setting.value,
  onChange: (value: number) => (setting.value = value),
  disabled: isHidden(setting.name),
  testId: `drag-${setting.name}`,
});

export function Handle(props: Props) {
  const { label, value, min, max, step, axis, x, y, width, disabled, onGrip } = props;
  const grip = useRef<{ down: PointerEvent; value: number } | null>(null);
  const pixelOf = (event: PointerEvent) => (axis === "x" ? event.clientX : -event.clientY);
  const moveBy = (from: number, steps: number) => {
    // A mere click must not round a value that was typed.
    const next = steps === 0 ? from : Math.min(max, Math.max(min, tidy((Math.round(from / step) + steps) * step)));
    if (next !== value && !disabled) props.onChange(next);
  };
  const release = () => {
    grip.current = null;
    onGrip?.(false);
  };
  return (
    <div
      class={`handle handle-${axis} ${props.class ?? ""}`}
      style={{ left: `${x}px`, top: `${y}px`, width: width && `${width}px` }}
      data-testid={props.testId}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-disabled={disabled}
      aria-orientation={axis === "x" ? "horizontal" : "vertical"}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-valuetext={props.text ?? brief(value, 7)}
      onPointerDown={(event) => {
        if (event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = { down: event, value };
        onGrip?.(true);
      }}
      onPointerMove={(event) => {
        if (!grip.current) return;
        const pixels = pixelOf(event) - pixelOf(grip.current.down);
        moveBy(grip.current.value, Math.round(pixels / props.pixelsPerUnit / step));
      }}
      // Else Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
      onTouchMove={(event) => {
        if (!grip.current) return;
        const [{ down }, finger] = [grip.current, event.touches[0]];
        const sideways = Math.abs(finger.clientX - down.clientX) > Math.abs(finger.clientY - down.clientY);
        if (axis === "y" || sideways) event.preventDefault();
      }}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyDown={(event) => {
        if (!(event.key in STEPS_OF_KEY) || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        moveBy(value, STEPS_OF_KEY[event.key]);
      }}
    >
      {props.children}
    </div>
  );
}
