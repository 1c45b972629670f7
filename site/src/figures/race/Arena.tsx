/** A race as it runs: a curve and a lane for each contestant. */
import type { RaceLineUp, RaceScore } from "../../generated/labs";
import { percent } from "../../platform/ui/format";
import { LineChart } from "../../platform/ui/LineChart";
import { Bar, Value } from "../../platform/ui/Value";
import { type Contestant, THREE } from "./contestants";
import { meaning, t, words } from "./strings";
import "./race.css";

const SHOWN_FILLERS = 4;

export function Example({ sentence, liked }: Pick<RaceLineUp, "sentence" | "liked">) {
  const [opener, ...fillers] = sentence.map((token) => words()[token]);
  const verdict = fillers.pop();
  const more = fillers.length - SHOWN_FILLERS;
  return (
    <p class="race-sentence">
      <b class="race-word">{opener}</b>{" "}
      <span class="hint">
        {fillers.slice(0, SHOWN_FILLERS).join(" ")} {more > 0 && t.moreWords({ count: more })}
      </span>{" "}
      <b class="race-word">{verdict}</b> →&nbsp;<b>{meaning(liked)}</b>
    </p>
  );
}

function Lane({ name, label, tone, score, over }: Contestant & { score: RaceScore; over: boolean }) {
  const step = score.passed_at[name];
  const waiting = over ? t.failed : score.step === 0 ? t.beforeTraining : t.notYet;
  return (
    <li class={`race-card tone-${tone}`}>
      <b>{label}</b>
      <Value value={score.accuracy[name]} show={(share) => percent(share, 1)} testId={`accuracy-${name}`} />
      <Bar share={score.accuracy[name]} track />
      <span class={step === null ? "hint" : "race-good"}>{step === null ? waiting() : t.passedAt({ step })}</span>
    </li>
  );
}

type Props = {
  lineUp: Pick<RaceLineUp, "score" | "pass_mark">;
  /** None before the race. */
  scores: RaceScore[];
  steps: number;
  over: boolean;
  contestants?: Contestant[];
  height?: number;
};

export function Arena({ lineUp, scores: raced, steps, over, contestants = THREE, height = 236 }: Props) {
  const scores = raced.length > 0 ? raced : [lineUp.score];
  return (
    <div class="race-arena split">
      <LineChart
        title={t.accuracy()}
        x={scores.map((score) => score.step)}
        lines={contestants.map(({ name, ...look }) => ({
          ...look,
          width: 2.5,
          values: scores.map((score) => score.accuracy[name]),
          dots: scores.length === 1,
        }))}
        xLabel={t.trainingStep()}
        xRange={[0, steps]}
        yRange={[0.25, 1.02]}
        showY={percent}
        height={height}
        goal={{ y: lineUp.pass_mark, label: t.passMark({ mark: percent(lineUp.pass_mark) }) }}
      />
      <ul class="race-lanes stack plain-list">
        {contestants.map((one) => (
          <Lane key={one.name} {...one} score={scores[scores.length - 1]} over={over} />
        ))}
      </ul>
    </div>
  );
}
