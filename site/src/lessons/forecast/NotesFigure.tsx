/** The student's own words, and everything that can be taken away. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { ProjectNotes, ProjectRun } from "../../generated/labs";
import { python } from "../../python/client";
import { storageWorks } from "../../state/storage";
import { language } from "../../state/words";
import { OpenButton, SaveButton, useAction } from "../../ui/actions";
import { chartImage } from "../../ui/chartImage";
import { download } from "../../ui/download";
import { Figure } from "../../ui/Figure";
import { TextField } from "../../ui/inputs";
import { Notice } from "../../ui/Notice";
import { forecastChart, rangeOf } from "./charts";
import { NotebookButton } from "./NotebookButton";
import { readProject, saveProject } from "./projectFile";
import { printReport, reportHtml } from "./Report";
import { PROMPTS, t } from "./strings";
import {
  BLANK,
  chosen,
  currentWork,
  notes,
  replaceWork,
  restored,
  runArgs,
  startWorkspace,
  type Work,
} from "./workspace";

const NOTE_LIMIT = 20_000;

function Note({ name, rows }: { name: keyof ProjectNotes; rows?: number }) {
  return (
    <TextField
      name={`note-${name}`}
      label={PROMPTS[name]()}
      value={notes.value[name]}
      rows={rows}
      limit={NOTE_LIMIT}
      accept={(text) => text.length <= NOTE_LIMIT}
      onChange={(text) => {
        notes.value = { ...notes.value, [name]: text };
      }}
    />
  );
}

async function pictured(run: ProjectRun) {
  const view = await python.call("forecast.show", runArgs(run));
  const canvas = await chartImage(forecastChart(run.source, view.axis, view.charts[rangeOf(view)]));
  return { view, canvas };
}

async function reportOf(run: ProjectRun) {
  const { view, canvas } = await pictured(run);
  return { run, view, notes: notes.value, image: canvas.toDataURL() };
}

const TAKEAWAYS = {
  async png(run: ProjectRun) {
    const { canvas } = await pictured(run);
    canvas.toBlob((blob) => blob && download(`gatelab-chart-${run.number}.png`, blob, "image/png"));
  },
  async csv(run: ProjectRun) {
    const text = await python.call("forecast.predictions", { ...runArgs(run), language: language.value });
    download(`gatelab-predictions-${run.number}.csv`, text, "text/csv");
  },
  async html(run: ProjectRun) {
    download(`gatelab-report-${run.number}.html`, reportHtml(await reportOf(run)), "text/html");
  },
};

function Takeaways() {
  const { perform, busy, notice } = useAction();
  const run = chosen.value;
  const disabled = !run || busy;
  return (
    <>
      <p class="hint">{run ? t.takeawaysOf({ number: run.number }) : t.trainFirst()}</p>
      <div class="row">
        <button
          type="button"
          class="primary"
          data-testid="print-report"
          disabled={disabled}
          onClick={() => run && perform(async () => printReport(await reportOf(run)))}
        >
          {t.printReport()}
        </button>
        {(["html", "png", "csv"] as const).map((kind) => (
          <SaveButton
            key={kind}
            label={t[kind]()}
            testId={`save-${kind}`}
            disabled={disabled}
            onClick={() => run && perform(() => TAKEAWAYS[kind](run))}
          />
        ))}
      </div>
      {notice}
    </>
  );
}

function ProjectButtons() {
  const { perform, busy, notice } = useAction();
  const waiting = useSignal<Work | null>(null);
  const opened = useSignal<Work | null>(null);
  const disabled = busy || !restored.value;

  function settle(work: Work | null) {
    if (work) replaceWork(work);
    waiting.value = null;
    opened.value = work;
  }
  /** Asks first if there is anything to lose. */
  function offer(work: Work) {
    const { runs, files, notes } = currentWork();
    opened.value = null;
    if (runs.length > 0 || files.size > 0 || Object.values(notes).some(Boolean)) waiting.value = work;
    else settle(work);
  }

  return (
    <>
      <p class="hint">{t.projectHint()}</p>
      {!storageWorks.value && <Notice kind="warning">{t.noStorage()}</Notice>}
      <div class="row">
        <SaveButton
          label={t.saveProject()}
          testId="save-project"
          disabled={disabled}
          onClick={() => perform(saveProject)}
        />
        <OpenButton
          label={t.openProject()}
          testId="project-file"
          disabled={disabled}
          onFile={(file) => perform(async () => offer(await readProject(file)))}
        />
        <button type="button" class="quiet" data-testid="start-over" disabled={disabled} onClick={() => offer(BLANK)}>
          {t.startOver()}
        </button>
      </div>
      {waiting.value && (
        <Notice kind="warning">
          <p>{waiting.value === BLANK ? t.confirmClear() : t.confirmOpen()}</p>
          <p class="row">
            <button type="button" data-testid="replace" onClick={() => settle(waiting.value)}>
              {t.goOn()}
            </button>
            <button type="button" data-testid="keep" onClick={() => settle(null)}>
              {t.cancel()}
            </button>
          </p>
        </Notice>
      )}
      {opened.value && opened.value !== BLANK && (
        <Notice kind="good">{t.projectOpened({ count: opened.value.runs.length })}</Notice>
      )}
      {notice}
    </>
  );
}

export function NotesFigure() {
  useLayoutEffect(startWorkspace, []);
  return (
    <Figure title={t.notesTitle()} sources={[]} class="forecast">
      <div class="forecast-notes">
        <Note name="author" />
        <Note name="origin" />
        <Note name="question" rows={3} />
        <Note name="prediction" rows={3} />
        <Note name="interpretation" rows={4} />
        <Note name="limits" rows={4} />
      </div>
      <div class="forecast-part forecast-notes">
        <div class="stack">
          <Takeaways />
          <NotebookButton run={chosen.value} />
        </div>
        <div class="stack">
          <ProjectButtons />
        </div>
      </div>
    </Figure>
  );
}
