/** The main lab of lesson 7. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type uPlot from "uplot";
import type { RaceLineUp, RaceScore } from "../../generated/labs";
import { useCall, useJob } from "../../platform/python/hooks";
import { wordCode } from "../../platform/python/wording";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { percent } from "../../platform/ui/format";
import { JobControls } from "../../platform/ui/JobControls";
import { LineChart } from "../../platform/ui/LineChart";
import { colour } from "../../platform/ui/theme";
import { Value } from "../../platform/ui/Value";
import { CELLS, type Cell, lastRace, lineOf, type Race, raceKey, record } from "./races";
import { chosenRules, settings } from "./settings";
import { meaning, t, words } from "./strings";
import { Tally } from "./Tally";
import "./memory.css";

const SHOWN_FILLERS = 4;
const chosenRace = (): Race => ({ rules: chosenRules(), steps: settings.steps.value });

function Example({ sentence, liked }: RaceLineUp) {
  const [opener, ...fillers] = sentence.map((token) => words()[token]);
  const verdict = fillers.pop();
  return (
    <p class="memory-sentence">
      <b class="memory-word">{opener}</b> <span class="hint">{fillers.slice(0, SHOWN_FILLERS).join(" ")}</span>{" "}
      {fillers.length > SHOWN_FILLERS && (
        <span class="hint">{t.moreWords({ count: fillers.length - SHOWN_FILLERS })}</span>
      )}{" "}
      <b class="memory-word">{verdict}</b> → <b>{meaning(liked)}</b>
    </p>
  );
}

function Lane({ cell, score, over }: { cell: Cell; score: RaceScore; over: boolean }) {
  const step = score.passed_at[cell];
  const waiting = over ? t.failed : score.step === 0 ? t.beforeTraining : t.notYet;
  return (
    <li class={`memory-card tone-${cell}`}>
      <span>
        <b>{cell.toUpperCase()}</b> <span class="hint">{t[settings[cell].value]()}</span>
      </span>
      <Value value={score.accuracy[cell]} show={(share) => percent(share, 1)} testId={`accuracy-${cell}`} />
      <span class="memory-track">
        <span class="bar" style={{ "--share": String(score.accuracy[cell]) }} />
      </span>
      <span class={step === null ? "hint" : "memory-good"}>{step === null ? waiting() : t.passedAt({ step })}</span>
    </li>
  );
}

function drawPassMark(plot: uPlot, mark: number): void {
  const { ctx, bbox } = plot;
  const y = plot.valToPos(mark, "y", true);
  ctx.save();
  ctx.fillStyle = colour("good");
  ctx.font = `${12 * devicePixelRatio}px ${getComputedStyle(document.body).fontFamily}`;
  ctx.textAlign = "right";
  ctx.textBaseline = "top";
  ctx.fillRect(bbox.left, y, bbox.width, devicePixelRatio);
  ctx.fillText(t.passMark({ mark: percent(mark) }), bbox.left + bbox.width, y + 4 * devicePixelRatio);
  ctx.restore();
}

export function RaceLab() {
  const race = chosenRace();
  const key = raceKey(race);
  const run = useJob("memory.run");
  const survey = useJob("memory.survey");
  const lineUp = useCall("memory.line_up", { rules: race.rules });
  const startedKey = useSignal("");
  const current = startedKey.value === key;
  // Curves belong to their settings, so new settings end the race in hand.
  useLayoutEffect(() => {
    if (!current) run.stop();
  }, [current]);

  async function start() {
    const started = chosenRace();
    survey.stop();
    startedKey.value = raceKey(started);
    const result = await run.start(started);
    if (result) record(started, result);
  }

  const last = lastRace();
  const finished = last && raceKey(last) === key ? last : null;
  const job = current ? run : { ...run, state: finished ? ("done" as const) : ("idle" as const), error: undefined };
  const raced = current ? run.progress : (finished?.scores ?? []);
  const ready = lineUp.data;
  const scores = raced.length > 0 || !ready ? raced : [ready.score];
  const latest = scores.at(-1);
  const over = job.state === "done";

  return (
    <Figure
      title={t.raceTitle()}
      sources={[lineUp, job, { ...survey, state: survey.state === "idle" ? "done" : survey.state }]}
      tools={ready && <Example {...ready} />}
      class="memory-race"
    >
      <div class="controls">
        <Control setting={settings.distance} />
        <Control setting={settings.seed} compact />
        <JobControls run={job} onStart={start} share={(latest?.step ?? 0) / race.steps} label={t.start()} />
      </div>
      {ready && latest && (
        <>
          <div class="memory-arena">
            <LineChart
              title={t.accuracy()}
              x={scores.map((score) => score.step)}
              lines={CELLS.map((cell) => ({
                ...lineOf(cell),
                values: scores.map((score) => score.accuracy[cell]),
                dots: scores.length === 1,
              }))}
              xLabel={t.trainingStep()}
              xRange={[0, race.steps]}
              yRange={[0.25, 1.02]}
              showY={percent}
              height={236}
              decorate={(plot) => drawPassMark(plot, ready.pass_mark)}
            />
            <ul class="memory-lanes">
              {CELLS.map((cell) => (
                <Lane key={cell} cell={cell} score={latest} over={over} />
              ))}
            </ul>
          </div>
          <p class="memory-comment" role="status" data-testid="commentary">
            {over && finished?.comments.map(({ code, values }) => wordCode(code, values)).join(" ")}
          </p>
          <Tally race={race} survey={survey} onStart={run.stop} />
          <Fold summary={t.more()}>
            <div class="controls">
              {CELLS.map((cell) => (
                <Control key={cell} setting={settings[cell]} compact />
              ))}
              <Control setting={settings.steps} />
            </div>
          </Fold>
        </>
      )}
    </Figure>
  );
}
