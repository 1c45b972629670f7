import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../platform/ui/Button";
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
  const tool = (name: "reset" | "back" | "play" | "pause") => ({ icon: name, label: t[name](), title: t[name]() });
  return (
    <div class="transport">
      <Button bare {...tool("reset")} testId="reset" onClick={() => goTo(first)} />
      <Button bare {...tool("back")} testId="back" aria-disabled={step <= first} onClick={() => goTo(step - 1)} />
      <Button
        class="primary"
        label={t.next()}
        testId="step"
        aria-disabled={step >= steps}
        onClick={() => goTo(step + 1)}
      >
        <Icon name="next" />
      </Button>
      <Button bare {...tool(playing.value ? "pause" : "play")} testId="play" onClick={play} />
      <input
        type="range"
        data-testid="scrub"
        aria-label={t.step()}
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
