/** Every run so far, by data, and the chosen run's files. */
import type { ComponentChildren } from "preact";
import { SaveButton } from "../platform/ui/actions";
import { Button } from "../platform/ui/Button";
import { DataTable } from "../platform/ui/DataTable";
import { download } from "../platform/ui/download";
import { Notice } from "../platform/ui/Notice";
import { Value } from "../platform/ui/Value";
import type { Jobs } from "./jobs";
import type { Lab } from "./lab";
import { runName } from "./names";
import { t } from "./strings";
import { RemoveButton } from "./Undo";
import type { Run } from "./workspace";

/** Names the run, and says so if the controls have moved on. */
export function RunHeading({ lab, run, children }: { lab: Lab; run: Run; children?: ComponentChildren }) {
  return (
    <p class="bench-heading" data-testid="run-title">
      <b>{runName(lab, run)}</b>{" "}
      <span class="hint">
        {lab.subject(run)}. {children}
      </span>{" "}
      {!lab.work.isAdopted(run) && (
        <Button
          label={t.otherSettings()}
          class="bench-back"
          testId="run-settings"
          onClick={() => lab.work.adopt(run)}
        />
      )}
    </p>
  );
}

/** In the order they were made: single runs are not ranked, since another seed may turn the order round. */
function RunsTable({ lab, runs }: { lab: Lab; runs: Run[] }) {
  const { work, validation } = lab;
  const marked = runs.findIndex(({ id }) => id === work.chosen.value?.id);
  function row(index: number) {
    const run = runs[index];
    const { id, number } = run;
    return [
      <label key="run" class="toggle" data-testid="run" data-number={number}>
        <input type="radio" name={work.options.name} checked={index === marked} onClick={() => work.choose(run)} />
        {runName(lab, run)}
        {lab.badges?.(run).map((badge) => (
          <span key={badge} class="badge">
            {badge}
          </span>
        ))}
      </label>,
      <Value key="score" testId="validation-score" value={validation.of(run)} show={validation.show} />,
      <RemoveButton key="remove" work={work} id={id} name={t.runNumber({ number })} testId="remove-run" />,
    ];
  }
  const head = [t.run(), validation.label(), t.remove()];
  return <DataTable titled caption={lab.subject(runs[0])} count={runs.length} {...{ head, row, marked }} />;
}

/** `children` are the lab's own buttons for the chosen run. */
export function RunList({ lab, jobs, children }: { lab: Lab; jobs: Jobs; children?: ComponentChildren }) {
  const [all, run] = [lab.work.runs.value, lab.work.chosen.value];
  const subjects = [...new Set(all.map((one) => lab.subject(one)).reverse())];
  const stem = `gatelab-${lab.work.options.name === "forecast" ? "model" : "classifier"}-${run?.number}`;
  const saveModel = () => run && download(`${stem}.json`, lab.model(run) as BlobPart, "application/json");
  const saveKeras = () =>
    run &&
    jobs.perform("keras", async (job) =>
      download(`${stem}.ipynb`, await lab.keras(job, run), "application/x-ipynb+json"),
    );
  return (
    <>
      {run && (
        <div class="row">
          <b>{t.filesOfRun({ number: run.number })}</b>
          <SaveButton label={t.saveModel()} testId="save-model" onClick={saveModel} />
          {children}
          {lab.hasKeras(run) && (
            <SaveButton label={t.keras()} testId="save-keras" disabled={jobs.busy} onClick={saveKeras} />
          )}
          {jobs.kind === "keras" && jobs.source.state === "done" && <Notice>{t.kerasNext()}</Notice>}
        </div>
      )}
      {run?.prediction && <p class="hint">{t.predictedThen({ prediction: run.prediction })}</p>}
      <div class="stack bench-runs">
        {subjects.map((subject) => (
          <RunsTable key={subject} lab={lab} runs={all.filter((one) => lab.subject(one) === subject)} />
        ))}
        <p class="hint">{all.length > 0 ? t.runsHint() : t.noRuns()}</p>
      </div>
    </>
  );
}
