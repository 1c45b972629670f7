/** Every run so far, by data, and the chosen run's files. */
import type { ComponentChildren } from "preact";
import { SaveButton } from "../platform/ui/actions";
import { DataTable } from "../platform/ui/DataTable";
import { download } from "../platform/ui/download";
import { Value } from "../platform/ui/Value";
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
        <button type="button" class="bench-back" data-testid="run-settings" onClick={() => lab.work.adopt(run)}>
          {t.otherSettings()}
        </button>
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
    return [
      <label key="run" class="toggle" data-testid="run" data-number={run.number}>
        <input
          type="radio"
          name={`${work.options.name}-run`}
          checked={index === marked}
          onClick={() => work.choose(run)}
        />
        {runName(lab, run)}
        {lab.badges?.(run).map(
          (badge) =>
            badge && (
              <span key={badge} class="badge">
                {badge}
              </span>
            ),
        )}
      </label>,
      <Value key="score" testId="validation-score" value={validation.of(run)} show={validation.show} />,
      <RemoveButton
        key="remove"
        work={work}
        id={run.id}
        name={t.runNumber({ number: run.number })}
        testId="remove-run"
      />,
    ];
  }
  const head = [t.run(), validation.label(), t.remove()];
  return <DataTable titled caption={lab.subject(runs[0])} count={runs.length} {...{ head, row, marked }} />;
}

/** `children` are the lab's own buttons for the chosen run. */
export function RunList({ lab, children }: { lab: Lab; children?: ComponentChildren }) {
  const [all, run] = [lab.work.runs.value, lab.work.chosen.value];
  const subjects = [...new Set(all.map((one) => lab.subject(one)).reverse())];
  const fileName = `gatelab-${lab.work.options.name === "forecast" ? "model" : "classifier"}-${run?.number}.json`;
  return (
    <>
      {run && (
        <div class="row">
          <b>{t.filesOfRun({ number: run.number })}</b>
          <SaveButton
            label={t.saveModel()}
            testId="save-model"
            onClick={() => download(fileName, lab.model(run) as BlobPart, "application/json")}
          />
          {children}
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
