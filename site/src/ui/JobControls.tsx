import type { CallName } from "../python/client";
import type { Run } from "../python/hooks";
import { Icon } from "./Icon";
import { t } from "./strings";

type Props = {
  run: Pick<Run<CallName>, "state" | "paused" | "setPaused" | "stop">;
  onStart(): void;
  /** How far the run is, from 0 to 1. */
  share: number;
  label?: string;
  disabled?: boolean;
};

/** Train, pause, resume and stop, with a progress bar. */
export function JobControls({ run, onStart, share, label = t.train(), disabled }: Props) {
  const running = run.state === "running";
  return (
    <div class="row job-controls">
      <button type="button" class="primary" data-testid="train" disabled={disabled} onClick={onStart}>
        <Icon name="play" />
        {label}
      </button>
      <button type="button" data-testid="pause" disabled={!running} onClick={() => run.setPaused(!run.paused)}>
        <Icon name={run.paused ? "play" : "pause"} />
        {run.paused ? t.resume() : t.pause()}
      </button>
      <button type="button" data-testid="stop" disabled={!running} onClick={run.stop}>
        <Icon name="stop" />
        {t.stop()}
      </button>
      <progress aria-label={t.progress()} value={run.state === "done" ? 1 : share} />
    </div>
  );
}
