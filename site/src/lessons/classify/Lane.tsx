/** One cell reading one input: the answer so far above each step, and each step coloured by a value. */

import { visible } from "../../figures/stepper/moment";
import type { ClassifierReading } from "../../generated/labs";
import { cellTitle } from "../../lab/cells";
import { fixed } from "../../platform/ui/format";
import { useWidth } from "../../platform/ui/useWidth";
import { Value } from "../../platform/ui/Value";
import { cellTone, chanceWords, classTone, paint, polesOf, share } from "./describe";
import { type Cell, COLOURS, settings } from "./settings";
import { t } from "./strings";
import "./inside.css";

type Props = {
  cell: Cell;
  accuracy?: number;
  reading: ClassifierReading;
  colour?: keyof typeof COLOURS;
  /** Of its test ids. */
  prefix?: string;
  step: number;
  onStep(step: number): void;
};

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const [NARROWEST, WIDEST] = [22, 52]; // pixels for one character
/** Where one cell has a gate that does the job of another's. */
const STANDS_IN: Record<string, string> = { "gru f": "1 − z", "gru i": "z", "lstm z": "i" };

/** A slice of one curve: neighbours join up, and a long sentence can wrap. */
function Swing({ classes, from, to }: { classes: string[]; from: number; to: number }) {
  const [start, end] = [1 - from, 1 - to];
  const edge = `M0 ${start}L0.6 ${end}H1`;
  return (
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      {polesOf(classes).map((index, half) => (
        <svg key={index} y={half / 2} width="1" height="0.5" viewBox={`0 ${half / 2} 1 0.5`} aria-hidden="true">
          <path class="reading-area" d={`${edge}V0.5H0z`} fill={paint(classes, index)} />
        </svg>
      ))}
      <path class="reading-middle" d="M0 0.5H1" />
      <path class="reading-curve" d={edge} />
    </svg>
  );
}

function Stack({ classes, chances }: { classes: string[]; chances: number[] }) {
  return (
    <span class="reading-stack">
      {chances.map((chance, index) => (
        <span key={index} style={{ flexGrow: chance, background: paint(classes, index) }} />
      ))}
    </span>
  );
}

export function Answer({ classes, chances, testId }: { classes: string[]; chances: number[]; testId: string }) {
  const index = chances.indexOf(Math.max(...chances));
  return (
    <b class="reading-answer" style={{ "--tone": paint(classes, index) }} data-label={classes[index]}>
      {classes[index]}{" "}
      <Value class="hint" value={chances[index]} show={(chance) => `(${chanceWords(chance)})`} testId={testId} />
    </b>
  );
}

export const gatesOf = (reading: ClassifierReading) =>
  settings.of.value === "unit" ? reading.unit_gates : reading.mean_gates;

export function Lane({ reading, colour = settings.colour.value, prefix = "", step, onStep, ...props }: Props) {
  const { classes, labels, unseen, chances } = reading;
  const [cell, title] = [typeof props.cell === "string" ? props.cell : "own", cellTitle(props.cell)];
  const layout =
    reading.kind === "sensors" ? "dense" : labels.some((label) => [...label].length > 1) ? "words" : "even";
  const [up, down] = polesOf(classes);
  // Whole pixels, or the slices of the curve show seams.
  const [box, width] = useWidth();
  const column = Math.min(Math.max(Math.floor(width / labels.length), NARROWEST), WIDEST);
  const standIn = STANDS_IN[`${cell} ${colour}`];
  const name = standIn ? t.standIn({ gate: standIn, other: colour }) : COLOURS[colour]();
  const choices: Record<string, number[]> = { gradient: reading.gradient, unit: reading.unit_h, ...gatesOf(reading) };
  const values = choices[standIn ?? colour];
  // Gates of a trained cell move within a narrow range, so the colours span that range, and the key gives it.
  const [low, high] = values ? [colour === "gradient" ? 0 : Math.min(...values), Math.max(...values)] : [0, 0];
  const tone = { gradient: "mark", unit: classTone(classes, reading.unit.toward) }[colour as string] ?? colour;

  return (
    <div class="reading-box" data-testid={`${prefix}lane-${cell}`}>
      <div class="row reading-head">
        <b style={{ color: `var(--${cellTone(props.cell)})` }}>{title}</b>
        {step > 0 ? (
          <Answer classes={classes} chances={chances[step - 1]} testId={`${prefix}chance-${cell}`} />
        ) : (
          <span class="hint">{t.nothingRead()}</span>
        )}
        {props.accuracy !== undefined && <span class="hint">{t.laneScore({ accuracy: share(props.accuracy) })}</span>}
      </div>
      <div class="reading-poles" aria-hidden="true">
        {classes.length === 2 &&
          [up, down].map((index) => (
            <span key={index} style={{ color: paint(classes, index) }}>
              {classes[index]} {index === up ? "▲" : "▼"}
            </span>
          ))}
      </div>
      <div ref={box}>
        <div
          class={`reading-steps reading-${layout}`}
          style={{ "--tone": `var(--${tone})`, "--steps": labels.length, "--column": `${column}px` }}
          role="slider"
          tabIndex={0}
          aria-label={`${title}: ${t.position()}`}
          aria-valuemin={0}
          aria-valuemax={labels.length}
          aria-valuenow={step}
          aria-valuetext={step > 0 ? `${step}: ${labels[step - 1]}` : t.nothingRead()}
          onKeyDown={(event) => {
            if (!(event.key in MOVES)) return;
            event.preventDefault();
            onStep(Math.min(Math.max(step + MOVES[event.key], 0), labels.length));
          }}
          onClick={({ target }) => {
            const at = (target as Element).closest<HTMLElement>("[data-step]")?.dataset.step;
            if (at) onStep(Number(at));
          }}
        >
          {labels.map((label, at) => (
            <span key={at} data-step={at + 1} data-when={Math.sign(at + 1 - step)}>
              {classes.length === 2 ? (
                <Swing classes={classes} from={chances[at - 1]?.[up] ?? 0.5} to={chances[at][up]} />
              ) : (
                <Stack classes={classes} chances={chances[at]} />
              )}
              <span
                class="reading-tile classify-shaded"
                data-unseen={unseen[at] || undefined}
                data-value={values?.[at]}
                style={{ "--depth": values && high > low ? (values[at] - low) / (high - low) : 0 }}
              >
                {reading.kind === "sentences" && visible(label)}
              </span>
            </span>
          ))}
        </div>
        <p class="hint">
          {values ? t.shadeRange({ name, low: fixed(low), high: fixed(high) }) : t.noSuchGate()}
          {values && step > 0 && ` · ${t.shadeNow({ value: fixed(values[step - 1]) })}`}
        </p>
      </div>
    </div>
  );
}
