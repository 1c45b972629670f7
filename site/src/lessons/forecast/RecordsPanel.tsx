/** Every run so far, and the files that carry work in and out. */
import { useSignal } from "@preact/signals";
import type { ProjectRun } from "../../generated/labs";
import { isSaved, storageLasts } from "../../platform/state/storage";
import { OpenButton, SaveButton, useAction } from "../../platform/ui/actions";
import { DataTable } from "../../platform/ui/DataTable";
import { download } from "../../platform/ui/download";
import { Notice } from "../../platform/ui/Notice";
import { Value } from "../../platform/ui/Value";
import { amount, seriesTitle } from "./describe";
import type { Jobs } from "./jobs";
import {
  addWork,
  currentWork,
  isEmpty,
  NO_WORK,
  readProject,
  replaceWork,
  saveProject,
  type Work,
} from "./projectFile";
import { t } from "./strings";
import { runsTable } from "./tables";
import { offerUndo, Undo } from "./Undo";
import { choose, chosen, removeRun, runs, viewOf } from "./workspace";

function RunsTable({ rivals }: { rivals: ProjectRun[] }) {
  const { head, rows, marked } = runsTable(rivals, chosen.value);
  const [{ source, model }] = rivals;
  function row(index: number) {
    const [run, [title, ...cells]] = [rivals[index], rows[index]];
    return [
      <label key="run" class="toggle" data-testid="run" data-number={run.number}>
        <input type="radio" name="forecast-run" checked={run === chosen.value} onChange={() => choose(run)} />
        {title}
        {!run.history && <span class="badge">{t.loaded()}</span>}
        {viewOf(run)?.summary.learned === false && <span class="badge">{t.unlearned()}</span>}
      </label>,
      ...cells.slice(0, -1),
      <Value key="mae" testId="validation-mae" value={run.validation_mae} show={amount} />,
      <button
        key="remove"
        type="button"
        class="quiet"
        aria-label={t.removeRun({ number: run.number })}
        onClick={() => offerUndo(() => t.undoRemove({ number: run.number }), removeRun(run))}
      >
        ×
      </button>,
    ];
  }
  const caption = seriesTitle(source, model.columns[0]);
  return (
    <DataTable titled caption={caption} head={[...head, t.remove()]} count={rows.length} row={row} marked={marked} />
  );
}

function Runs() {
  const all = runs.value;
  const contests = [...new Set(all.map((run) => run.contest).reverse())];
  return (
    <div class="stack bench-runs">
      <p class="hint">{all.length > 0 ? t.runsHint() : t.noRuns()}</p>
      {contests.map((contest) => (
        <RunsTable key={contest} rivals={all.filter((run) => run.contest === contest)} />
      ))}
    </div>
  );
}

function RunFiles({ jobs, unsettled }: { jobs: Jobs; unsettled: boolean }) {
  const { perform, busy, notice } = useAction();
  const run = chosen.value;
  const saveModel = ({ number, model }: ProjectRun) =>
    download(`gatelab-model-${number}.json`, JSON.stringify(model), "application/json");
  const disabled = !run || jobs.busy;
  return (
    <div class="stack">
      <p class="hint">{run ? t.filesOfRun({ number: run.number }) : t.filesOfNoRun()}</p>
      <div class="row">
        <SaveButton label={t.csv()} testId="save-csv" disabled={disabled} onClick={() => run && jobs.csv(run)} />
        <SaveButton
          label={t.keras()}
          testId="save-notebook"
          disabled={disabled}
          onClick={() => run && jobs.keras(run)}
        />
        <SaveButton label={t.saveModel()} testId="save-model" disabled={!run} onClick={() => run && saveModel(run)} />
        <OpenButton
          label={t.loadModel()}
          testId="model-file"
          disabled={busy || jobs.busy || unsettled}
          onFile={(file) => perform(() => jobs.load(file))}
        />
      </div>
      {jobs.kind === "keras" && jobs.source.state === "done" && <Notice>{t.kerasNext()}</Notice>}
      {notice}
    </div>
  );
}

function replace(work: Work): void {
  const before = currentWork();
  replaceWork(work);
  if (!isEmpty(before)) offerUndo(t.undoReplace, () => replace(before));
}

function ProjectFiles() {
  const { perform, busy, notice } = useAction();
  const waiting = useSignal<Work | null>(null);
  const outcome = useSignal<Work | null>(null);

  function take(work: Work, how: (work: Work) => void) {
    how(work);
    [waiting.value, outcome.value] = [null, work];
  }
  /** Asks first if there is anything to lose. */
  function offer(work: Work) {
    outcome.value = null;
    if (isEmpty(currentWork())) take(work, replace);
    else waiting.value = work;
  }
  const cancel = () => {
    waiting.value = null;
  };

  const [offered, done] = [waiting.value, outcome.value];
  return (
    <div class="stack">
      {storageLasts.value ? (
        <p class="hint">{isSaved.value ? t.projectSaved() : t.projectHint()}</p>
      ) : (
        <Notice kind="warning">{t.noStorage()}</Notice>
      )}
      <div class="row">
        <SaveButton
          label={t.saveProject()}
          testId="save-project"
          disabled={busy}
          onClick={() => perform(saveProject)}
        />
        <OpenButton
          label={t.openProject()}
          testId="project-file"
          disabled={busy}
          onFile={(file) => perform(async () => offer(await readProject(file)))}
        />
        <button type="button" class="quiet" data-testid="start-over" disabled={busy} onClick={() => offer(NO_WORK)}>
          {t.startOver()}
        </button>
      </div>
      {offered && (
        <Notice kind="warning">
          <p>{offered === NO_WORK ? t.confirmClear() : t.confirmOpen()}</p>
          <p class="row">
            {offered !== NO_WORK && (
              <button type="button" class="primary" data-testid="add" onClick={() => take(offered, addWork)}>
                {t.addProject()}
              </button>
            )}
            <button type="button" data-testid="replace" onClick={() => take(offered, replace)}>
              {offered === NO_WORK ? t.remove() : t.replaceProject()}
            </button>
            <button type="button" data-testid="keep" onClick={cancel}>
              {t.cancel()}
            </button>
          </p>
        </Notice>
      )}
      {done && (
        <Notice kind="good">{done === NO_WORK ? t.cleared() : t.projectOpened({ count: done.runs.length })}</Notice>
      )}
      {notice}
    </div>
  );
}

export function RecordsPanel(props: { jobs: Jobs; unsettled: boolean }) {
  return (
    <>
      <div class="columns">
        <RunFiles {...props} />
        <ProjectFiles />
      </div>
      <Undo />
      <Runs />
    </>
  );
}
