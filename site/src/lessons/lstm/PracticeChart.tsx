/** The course of training, with a handle that scrubs through it. */
import type { Checkpoint } from "../../generated/labs";
import limits from "../../generated/limits.json";
import type { Setting } from "../../platform/state/settings";
import { percent } from "../../platform/ui/format";
import { dragging, Handle } from "../../platform/ui/Handle";
import { Legend } from "../../platform/ui/Legend";
import { Grid, linear } from "../../platform/ui/plot";
import { useWidth } from "../../platform/ui/useWidth";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { learning as t } from "./strings";

const { updates: UPDATES } = limits.gate_learning;
const [LEFT, RIGHT, TOP, BOTTOM, TRACK, HEIGHT] = [44, 28, 8, 128, 152, 170];
const CURVES: { name: "on_digits" | "on_others" | "accuracy"; tone: string; dash?: number[] }[] = [
  { name: "on_digits", tone: "i" },
  { name: "on_others", tone: "i", dash: [5, 4] },
  { name: "accuracy", tone: "h", dash: [1, 5] },
];

export function PracticeChart({ checkpoints, now }: { checkpoints: Checkpoint[]; now?: Checkpoint }) {
  const [box, width] = useWidth();
  const x = linear(0, UPDATES.max, LEFT, width - RIGHT);
  const y = linear(0, 1, BOTTOM, TOP);
  return (
    <div class="practice">
      <div class="practice-readings">
        {CURVES.map(({ name, tone, dash }) => (
          <div key={name} class={`stat tone-${tone}`}>
            <Legend entries={[{ label: t[name](), tone, dash }]} />
            <Value value={now?.[name]} show={percent} testId={name.replace("_", "-")} />
          </div>
        ))}
      </div>
      <div ref={box} class="plot">
        <svg width={width} height={HEIGHT} aria-hidden="true" stroke-linecap="round">
          <Grid ticks={[0, 0.5, 1]} y={y} left={LEFT} right={width - RIGHT} show={percent} />
          <path stroke="var(--line)" stroke-width="6" d={`M${x(0)} ${TRACK}H${x(UPDATES.max)}`} />
          {now && <path stroke="var(--accent)" d={`M${x(now.updates)} ${TOP}V${TRACK}`} />}
          {CURVES.map(({ name, tone, dash }) => (
            <g key={name} class={`tone-${tone}`} stroke-width="2.5">
              <polyline
                class="plot-line"
                points={checkpoints.map((one) => [x(one.updates), y(one[name])]).join(" ")}
                stroke-dasharray={dash?.join(" ")}
              />
              {now && <circle cx={x(now.updates)} cy={y(now[name])} r="4" fill="currentColor" />}
            </g>
          ))}
        </svg>
        {now && (
          <Handle
            {...dragging(settings.practice as Setting<number>)}
            label={settings.practice.label()}
            value={now.updates}
            max={checkpoints[checkpoints.length - 1].updates}
            step={checkpoints[1]?.updates ?? 1}
            pixelsPerUnit={x(1) - x(0)}
            x={x(now.updates)}
            y={TRACK}
            width={56}
            class="handle-pill"
          >
            ‹ {now.updates} ›
          </Handle>
        )}
      </div>
      <p class="hint">{now ? t.scrubHint() : t.chartHint()}</p>
    </div>
  );
}
