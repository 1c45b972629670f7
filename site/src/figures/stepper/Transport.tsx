import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Icon } from "../../platform/ui/Icon";
import { t } from "./strings";
import "./stepper.css";

export type Position = { step: number; onStep(step: number): void };

type Props = Position & {
  steps: number;
  first?: number;
  /** Words for where it stands, if the count is not the sequence's own step number. */
  position?: string;
};

const PLAY_MS = 750;

/** Reset, back, next, play and scrub through steps `first` to `steps`. */
export function Transport({ step, steps, first = 0, onStep, position = t.position({ step, steps }) }: Props) {
  const playing = useSignal(false);
  useEffect(() => {
    if (!playing.value) return;
    if (step >= steps) playing.value = false;
    const timer = setTimeout(() => onStep(step + 1), PLAY_MS);
    return () => clearTimeout(timer);
  }, [playing.value, step, steps]);

  const goTo = (next: number) => {
    playing.value = false;
    onStep(Math.min(Math.max(next, first), steps));
  };
  const play = () => {
    playing.value = !playing.value;
    if (playing.value) onStep(step < steps ? step + 1 : first);
  };
  // The buttons only say that they are disabled: one that is would drop the keyboard's focus.
  return (
    <div class="transport">
      <button type="button" data-testid="reset" aria-label={t.reset()} title={t.reset()} onClick={() => goTo(first)}>
        <Icon name="reset" />
      </button>
      <button
        type="button"
        data-testid="back"
        aria-disabled={step <= first}
        aria-label={t.back()}
        title={t.back()}
        onClick={() => goTo(step - 1)}
      >
        <Icon name="back" />
      </button>
      <button
        type="button"
        class="primary"
        data-testid="step"
        aria-disabled={step >= steps}
        onClick={() => goTo(step + 1)}
      >
        {t.next()}
        <Icon name="next" />
      </button>
      <button
        type="button"
        data-testid="play"
        aria-label={playing.value ? t.pause() : t.play()}
        title={t.play()}
        onClick={play}
      >
        <Icon name={playing.value ? "pause" : "play"} />
      </button>
      <input
        type="range"
        data-testid="scrub"
        aria-label={t.scrub()}
        aria-valuetext={position}
        min={first}
        max={steps}
        value={step}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="value" data-testid="position" data-value={step}>
        {position}
      </span>
    </div>
  );
}
