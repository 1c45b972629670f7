import { useRef } from "preact/hooks";
import type { CallName } from "../python/client";
import type { Run } from "../python/hooks";
import { catalogue } from "../state/words";
import { percent } from "./format";
import { Icon } from "./Icon";
import { t } from "./strings";
import "./job.css";

const words = catalogue({
  seconds: { ko: "약 {count}초 남음", en: "about {count} s left" },
  minutes: { ko: "약 {count}분 남음", en: "about {count} min left" },
  paused: { ko: "멈춤", en: "paused" },
});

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
    ? words.seconds({ count: Math.max(1, Math.ceil(seconds)) })
    : words.minutes({ count: Math.round(seconds / 60) });
}

/** Train, pause, resume and stop, with what the run is doing, how far it is and how long it may take. */
export function JobControls({ run, onStart, share, phase, label = t.train(), disabled }: Props) {
  const running = run.state === "running";
  const estimate = useEstimate(running && !run.paused, share, phase);
  const status = [phase, percent(share), run.paused ? words.paused() : estimate].filter(Boolean).join(" · ");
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
      <div class="job-progress">
        <progress aria-label={t.progress()} value={run.state === "done" ? 1 : share} />
        <span class="hint" data-testid="job-status">
          {running && status}
        </span>
      </div>
    </div>
  );
}
