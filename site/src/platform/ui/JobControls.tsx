import { useRef } from "preact/hooks";
import type { CallName } from "../python/client";
import type { Run } from "../python/hooks";
import { Button } from "./Button";
import { percent } from "./format";
import { t } from "./strings";
import "./job.css";

type Props = {
  run: Pick<Run<CallName>, "state" | "paused" | "setPaused" | "stop">;
  onStart(): void;
  /** How far the run is, from 0 to 1; or its phase, if it has phases. */
  share: number;
  /** What the run is doing now. */
  phase?: string;
  label?: string;
  disabled?: boolean;
};

const STEADY_MS = 1000;

/** The time left at the pace so far. The pace is measured afresh in each phase, and after a pause. */
function useEstimate(going: boolean, share: number, phase?: string): string {
  const since = useRef<{ time: number; share: number; phase?: string } | null>(null);
  const time = performance.now();
  if (!going) since.current = null;
  else if (!since.current || since.current.phase !== phase || share <= since.current.share) {
    since.current = { time, share, phase };
  }
  if (!since.current || time - since.current.time < STEADY_MS) return "";
  const seconds = ((time - since.current.time) * (1 - share)) / (share - since.current.share) / 1000;
  return seconds < 90
    ? t.seconds({ count: Math.max(1, Math.ceil(seconds)) })
    : t.minutes({ count: Math.round(seconds / 60) });
}

/** Train, pause, resume and stop, with what the run is doing, how far it is and how long it may take. */
export function JobControls({ run, onStart, share, phase, label = t.train(), disabled }: Props) {
  const running = run.state === "running";
  const estimate = useEstimate(running && !run.paused, share, phase);
  const status = [phase, percent(share), run.paused ? t.paused() : estimate].filter(Boolean).join(" · ");
  const pause = run.paused
    ? ({ label: t.resume(), icon: "play" } as const)
    : ({ label: t.pause(), icon: "pause" } as const);
  return (
    <div class="row job-controls">
      <Button label={label} icon="play" class="primary" testId="train" disabled={disabled} onClick={onStart} />
      <Button {...pause} testId="pause" disabled={!running} onClick={() => run.setPaused(!run.paused)} />
      <Button label={t.stop()} icon="stop" testId="stop" disabled={!running} onClick={run.stop} />
      <div class="job-progress">
        <progress aria-label={t.progress()} value={run.state === "done" ? 1 : share} />
        <span class="hint" data-testid="job-status">
          {running && status}
        </span>
      </div>
    </div>
  );
}
