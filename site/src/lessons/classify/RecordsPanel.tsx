/** What has been tried: the runs with their files, and the comparisons of the three cells. */
import { useSignal } from "@preact/signals";
import { BlockChart, BlockTable } from "../../lab/report/BlockViews";
import { python } from "../../platform/python/client";
import { owner } from "../../platform/state/storage";
import { language } from "../../platform/state/words";
import { OpenButton, SaveButton, useAction } from "../../platform/ui/actions";
import { Control } from "../../platform/ui/Control";
import { DataTable } from "../../platform/ui/DataTable";
import { download } from "../../platform/ui/download";
import { Notice } from "../../platform/ui/Notice";
import { comparisonChart, comparisonTable, runsTable, said } from "./describe";
import { type Jobs, loadModel } from "./jobs";
import { chosenSettings, settings } from "./settings";
import { t } from "./strings";
import {
  choose,
  chosen,
  dataAt,
  focus,
  keepRun,
  type Labelled,
  placeKey,
  type Run,
  runId,
  runs,
  shelves,
} from "./workspace";

export function ComparePanel({ jobs, ready }: { jobs: Jobs; ready: boolean }) {
  const current = runId(focus.value, chosenSettings("lstm"));
  const kept = [...shelves.comparisons.items]
    .filter(([, one]) => placeKey(one) === placeKey(focus.value))
    .sort(([a], [b]) => Number(b === current) - Number(a === current));
  return (
    <>
      <div class="controls">
        <Control setting={settings.seeds} compact />
        <button
          type="button"
          class="primary"
          data-testid="compare"
          disabled={!ready || jobs.busy}
          onClick={() => jobs.compare(settings.seeds.value)}
        >
          {t.compare()}
        </button>
      </div>
      <p class="hint">{t.compareHint()}</p>
      {kept.map(([id, one]) => (
        <div key={id} class="classify-pair" data-testid="comparison">
          <BlockChart block={comparisonChart(one)} height={230} />
          <div class="stack">
            <Notice>{said(one.summary.findings).join(" ")}</Notice>
            <BlockTable block={comparisonTable(one)} />
          </div>
        </div>
      ))}
    </>
  );
}

async function saveKeras(run: Run): Promise<void> {
  const text = await python.call("classify.keras", { ...dataAt(run), model: run.model, language: language.value });
  download(`gatelab-classifier-${run.number}.ipynb`, text, "application/x-ipynb+json");
}

const saveModel = ({ number, model }: Run) =>
  download(`gatelab-classifier-${number}.json`, new TextDecoder().decode(model), "application/json");

export function RecordsPanel({ onLoaded }: { onLoaded(): void }) {
  const { perform, busy, notice } = useAction();
  const removed = useSignal<{ run: Run; data: Labelled; owner: string } | null>(null);
  const [all, run] = [runs.value, chosen.value];
  const { title, head, rows, marked } = runsTable(all, run);
  const gone = removed.value?.owner === owner.value && removed.value;

  function remove(one: Run) {
    removed.value = { run: one, data: dataAt(one), owner: owner.value };
    shelves.runs.remove(one.id);
  }
  const row = (index: number) => [
    <label key="run" class="toggle" data-testid="run">
      <input type="radio" name="classify-run" checked={all[index] === run} onChange={() => choose(all[index])} />
      {rows[index][0]}
    </label>,
    rows[index][1],
    <button
      key="remove"
      type="button"
      class="quiet"
      data-testid="remove-run"
      aria-label={t.removeRun({ number: all[index].number })}
      onClick={() => remove(all[index])}
    >
      ×
    </button>,
  ];
  return (
    <>
      <div class="row">
        <SaveButton label={t.saveModel()} testId="save-model" disabled={!run} onClick={() => run && saveModel(run)} />
        <SaveButton
          label={t.keras()}
          testId="save-keras"
          disabled={!run?.summary || busy}
          onClick={() => run && perform(() => saveKeras(run))}
        />
        <OpenButton
          label={t.loadModel()}
          testId="load-model"
          disabled={busy}
          onFile={(file) => perform(() => loadModel(file).then(onLoaded))}
        />
      </div>
      {notice}
      {all.length > 0 && (
        <div class="classify-runs">
          <DataTable titled caption={title} head={[...head, t.remove()]} count={all.length} row={row} marked={marked} />
          <p class="hint">{t.runsHint()}</p>
        </div>
      )}
      {gone && (
        <div>
          <button
            type="button"
            data-testid="undo-remove"
            onClick={() => {
              keepRun(gone.run, gone.data);
              removed.value = null;
            }}
          >
            {t.undoRemove({ number: gone.run.number })}
          </button>
        </div>
      )}
    </>
  );
}
