/** Every run so far, ranked by validation score among those that forecast the same thing. */
import { useSignal } from "@preact/signals";
import type { ProjectRun } from "../../generated/labs";
import { python } from "../../python/client";
import { OpenButton, SaveButton, useAction } from "../../ui/actions";
import { download } from "../../ui/download";
import { brief, fixed } from "../../ui/format";
import { Value } from "../../ui/Value";
import { amount, inputsTitle, networkTitle, seriesTitle, transformTitle } from "./describe";
import { t } from "./strings";
import { addRun, canKeep, choose, chosen, dataset, keepRun, removeRun, runs } from "./workspace";

// Where gaps leave two windows with different samples, the ratio still compares fairly.
const score = (run: ProjectRun) => run.validation_ratio ?? run.validation_mae;

export const ranked = (contest: string): ProjectRun[] =>
  runs.value.filter((run) => run.contest === contest).sort((a, b) => score(a) - score(b));

export const runHeadings = () => [
  t.window(),
  t.inputs(),
  t.transform(),
  t.rate(),
  t.seed(),
  t.validationMae(),
  t.ratio(),
];

/** The cells under `runHeadings`. */
export function RunCells({ run }: { run: ProjectRun }) {
  const { settings } = run.model;
  return (
    <>
      <td>{settings.window}</td>
      <td>{inputsTitle(run)}</td>
      <td>{transformTitle(settings)}</td>
      <td>{brief(settings.rate)}</td>
      <td>{settings.seed}</td>
      <td>
        <Value testId="validation-mae" value={run.validation_mae} show={amount} />
      </td>
      <td>
        <Value value={run.validation_ratio} show={(ratio) => `${fixed(ratio)}×`} />
      </td>
    </>
  );
}

type RowProps = { run: ProjectRun; rank: number; testMae?: number; onRemove(run: ProjectRun): void };

function Row({ run, rank, testMae, onRemove }: RowProps) {
  const own = run === chosen.value;
  return (
    <tr class={own ? "own" : ""} data-testid="run" data-number={run.number}>
      <th scope="row">
        <label class="toggle">
          <input type="radio" name="forecast-run" checked={own} onChange={() => choose(run)} />
          {t.runTitle({ number: run.number, network: networkTitle(run.model.settings) })}
          {!run.history && <span class="badge">{t.loaded()}</span>}
        </label>
      </th>
      <td>{rank}</td>
      <RunCells run={run} />
      <td>
        <Value value={own ? testMae : undefined} show={amount} />
      </td>
      <td>
        <button
          type="button"
          class="quiet"
          aria-label={t.removeRun({ number: run.number })}
          onClick={() => onRemove(run)}
        >
          {t.remove()}
        </button>
      </td>
    </tr>
  );
}

async function loadModel(file: File): Promise<void> {
  const data = dataset.value;
  await python.call("forecast.admit_model", { size: file.size });
  const model = new Uint8Array(await file.arrayBuffer());
  addRun(await python.call("forecast.load_model", { ...data, model }), data);
}

export function RunsTable({ testMae }: { testMae?: number }) {
  const removed = useSignal<ProjectRun | null>(null);
  const { perform, busy, notice } = useAction();
  const newestFirst = [...runs.value].sort((a, b) => b.number - a.number);
  const contests = [...new Set(newestFirst.map((run) => run.contest))].map(ranked);
  const headings = [t.run(), t.rank(), ...runHeadings(), t.testMae()];
  const [run, undoable] = [chosen.value, removed.value];
  const onRemove = (gone: ProjectRun) => {
    removeRun(gone);
    removed.value = gone;
  };
  const undo = (back: ProjectRun) => {
    keepRun(back);
    removed.value = null;
  };

  return (
    <>
      <p class="hint">{contests.length > 0 ? t.runsHint() : t.noRuns()}</p>
      {contests.length > 0 && (
        <div class="scrolls">
          <table class="forecast-runs">
            <thead>
              <tr>
                {headings.map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            {contests.map((rivals) => {
              const { contest, source, model } = rivals[0];
              return (
                <tbody key={contest}>
                  <tr>
                    <th scope="rowgroup" colSpan={headings.length + 1} class="hint">
                      {t.contest({ series: seriesTitle(source, model.columns[0]), horizon: model.settings.horizon })}
                    </th>
                  </tr>
                  {rivals.map((rival, index) => (
                    <Row key={rival.id} run={rival} rank={index + 1} {...{ testMae, onRemove }} />
                  ))}
                </tbody>
              );
            })}
          </table>
        </div>
      )}
      <div class="row">
        <SaveButton
          label={t.saveModel()}
          testId="save-model"
          disabled={!run}
          onClick={() => download(`gatelab-model-${run?.number}.json`, JSON.stringify(run?.model), "application/json")}
        />
        <OpenButton
          label={t.loadModel()}
          testId="model-file"
          disabled={busy}
          onFile={(file) => perform(() => loadModel(file))}
        />
        {undoable && canKeep(undoable) && (
          <button type="button" class="quiet" data-testid="undo" onClick={() => undo(undoable)}>
            {t.undoRemove({ number: undoable.number })}
          </button>
        )}
      </div>
      {notice}
    </>
  );
}
