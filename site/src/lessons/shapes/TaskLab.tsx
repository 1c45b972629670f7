/** The main lab of lesson 8. Each task keeps its own run, as does the student's text, so the switch between them loses nothing. */
import { useRef } from "preact/hooks";
import type { TaskSetup } from "../../generated/labs";
import { Refused } from "../../platform/python/client";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { language } from "../../platform/state/words";
import { Control } from "../../platform/ui/Control";
import { ErrorNotice, Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { brief } from "../../platform/ui/format";
import { Slider } from "../../platform/ui/inputs";
import { JobControls } from "../../platform/ui/JobControls";
import { Notice } from "../../platform/ui/Notice";
import { Curves } from "./Curves";
import { Inside } from "./Inside";
import { useNumberTrial } from "./NumberTrial";
import { useSpacingTrial } from "./SpacingTrial";
import { ownText, settings } from "./settings";
import { t, tasks } from "./strings";
import { TextSource } from "./TextSource";
import { SLOTS, slotOf, useTaskRun } from "./useTaskRun";
import { useWritingTrial } from "./WritingTrial";
import "./shapes.css";

function chosenSetup(): TaskSetup {
  const task = settings.task.value;
  const own = task === "writing" && settings.source.value === "own";
  return {
    task,
    cell: settings.cell.value,
    layers: Number(settings.layers.value),
    seed: settings.seed.value,
    text: own ? ownText.value : null,
    language: task === "writing" && !own ? language.value : "ko",
  };
}

export function TaskLab() {
  const chosen = chosenSetup();
  const { task } = chosen;
  const runs = SLOTS.map((slot) => useTaskRun(slot, slot === slotOf(chosen)));
  const { job, begin, rewound, began } = runs[SLOTS.indexOf(slotOf(chosen))];
  const setup = began ?? chosen;
  const points = job.progress;
  const latest = points.at(-1)?.step ?? 0;
  const step = rewound.value ?? latest;

  const next = useCall("shapes.overview", chosen.text === "" ? null : { setup: chosen });
  // A refusal stands while the next keystroke is checked, so that the page does not flicker.
  const refusal = useRef<Refused | null>(null);
  if (next.state !== "running") refusal.current = next.error instanceof Refused ? next.error : null;
  const unusable = chosen.text === "" || refusal.current !== null;
  const current = useCall("shapes.overview", unusable && !began ? null : { setup });
  const overview = current.data?.task === task && current.state !== "idle" ? current.data : undefined;
  const model = (wanted: typeof task) => (overview && task === wanted ? { setup, step } : null);
  const trial = {
    writing: useWritingTrial(model("writing")),
    spacing: useSpacingTrial(model("spacing"), overview?.examples ?? []),
    numbers: useNumberTrial(model("numbers")),
  }[task];
  const training = job.state === "running" && !job.paused;
  const rewind = (to: number) => (rewound.value = to < latest ? to : null);
  const rewinding = points.length > 1 && { value: step, min: 0, max: latest, step: points[1].step, onChange: rewind };
  const sources = [
    job,
    refusal.current ? { ...next, error: undefined } : next,
    ...(overview ? [] : [{ ...current, error: undefined }]),
  ];
  const tools = <Control setting={settings.task} bare />;

  return (
    <Figure title={tasks[task].question()} sources={sources} tools={tools}>
      {task === "writing" && <TextSource />}
      {refusal.current && <ErrorNotice error={refusal.current} />}
      {overview && (
        <>
          <div class="shapes-halves split-wide">
            <div class="stack">
              <JobControls
                run={job.state === "done" && latest < overview.steps ? { ...job, state: "idle" } : job}
                onStart={() => begin(chosen)}
                share={latest / overview.steps}
                disabled={unusable}
              />
              {JSON.stringify(setup) !== JSON.stringify(chosen) && !unusable && <Notice>{t.changed()}</Notice>}
              <Curves overview={overview} points={points} step={step} />
            </div>
            <div class="stack well" data-watch>
              <div class="row shapes-trial-head">
                <p class="figure-title">{step === 0 ? t.untrained() : t.trainedFor({ step })}</p>
                {rewinding && <Slider label={t.rewind()} name="rewind" {...rewinding} />}
              </div>
              {trial.controls}
              {trial.error ? <ErrorNotice error={trial.error} /> : trial.result}
            </div>
          </div>
          <p class="hint">
            {tasks[task].data({
              training: brief(overview.training),
              test: brief(overview.test),
              parameters: brief(overview.parameters[0]),
              bidirectional: brief(overview.parameters.at(-1) ?? 0),
            })}
          </p>
          <div>
            <Fold summary={t.more()}>
              <div class="controls">
                <Control setting={settings.cell} />
                <Control setting={settings.layers} />
                <Control setting={settings.seed} compact />
              </div>
            </Fold>
            {!isHidden("stepper") && (
              <Fold class="fold shapes-inside" summary={t.inside()}>
                {training && <Notice>{t.pauseToLook()}</Notice>}
                {!training && !trial.error && <Inside key={task} setup={setup} step={step} text={trial.text} />}
              </Fold>
            )}
          </div>
        </>
      )}
    </Figure>
  );
}
