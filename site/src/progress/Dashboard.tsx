/** Progress on the home page. */
import { useSignal } from "@preact/signals";
import { lmsState } from "../lms/reporting";
import { startOver } from "../notebook/keeping";
import { storageWorks } from "../state/storage";
import { CopyField } from "../ui/CopyField";
import { download } from "../ui/download";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { formatRecord, lessonStanding, mergeRecords, parseRecord, standing, type Unreadable } from "./record";
import { progress } from "./store";
import { t } from "./strings";
import "./progress.css";

// Far above any record, so that a wrong file, however large, is never read whole.
const MOST_BYTES = 65_536;

export function StorageNote() {
  if (storageWorks.value || lmsState.value === "saving") return null;
  return (
    <div data-testid="storage-note">
      <Notice kind="warning">{t.notKept()}</Notice>
    </div>
  );
}

/** Nothing until a question of the lesson is finished. */
export function LessonProgress({ route }: { route: string }) {
  const { questions, finished, score, complete } = lessonStanding(progress.value, route);
  if (finished === 0) return null;
  return (
    <span class={`lesson-progress ${complete ? "tone-good" : ""}`} data-testid={`progress-${route}`} data-value={score}>
      {complete && <Icon name="check" />}
      {complete ? t.complete({ score: Math.round(score) }) : t.begun({ finished, questions })}
    </span>
  );
}

function Export() {
  const text = formatRecord(progress.value);
  return (
    <>
      <p>{t.exportHelp()}</p>
      <CopyField label={t.code()} text={text} />
      <div class="row">
        <button type="button" data-testid="save" onClick={() => download("gatelab-progress.txt", text, "text/plain")}>
          <Icon name="download" />
          {t.save()}
        </button>
      </div>
    </>
  );
}

function Import() {
  const pasted = useSignal("");
  const outcome = useSignal<Unreadable | "imported" | null>(null);
  const take = (text: string) => {
    const record = parseRecord(text);
    if (typeof record !== "string") progress.value = mergeRecords(record, progress.value);
    outcome.value = typeof record === "string" ? record : "imported";
  };
  const takeFile = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) take(await file.slice(0, MOST_BYTES).text());
    input.value = "";
  };
  return (
    <>
      <p>{t.importHelp()}</p>
      <input type="file" accept=".txt" aria-label={t.file()} onChange={(event) => takeFile(event.currentTarget)} />
      <textarea
        rows={3}
        aria-label={t.code()}
        placeholder="GL1;…"
        spellcheck={false}
        onInput={(event) => {
          pasted.value = event.currentTarget.value;
        }}
      />
      <div class="row">
        <button type="button" data-testid="import-text" onClick={() => take(pasted.value)}>
          {t.importText()}
        </button>
      </div>
      {outcome.value && <Notice kind={outcome.value === "imported" ? "good" : "error"}>{t[outcome.value]()}</Notice>}
    </>
  );
}

function StartOver({ close }: { close(): void }) {
  return (
    <>
      <p>{t.startOverHelp()}</p>
      <div class="row">
        <button type="button" onClick={close}>
          {t.cancel()}
        </button>
        <button type="button" class="tone-error" data-testid="erase" onClick={startOver}>
          {t.erase()}
        </button>
      </div>
    </>
  );
}

const PANELS = { export: Export, import: Import, startOver: StartOver };
type PanelName = keyof typeof PANELS;

export function Dashboard({ routes }: { routes: string[] }) {
  const open = useSignal<PanelName | null>(null);
  const { score, lessonsComplete } = standing(progress.value, routes);
  const Panel = open.value && PANELS[open.value];
  // An LMS keeps pupils apart and would give the marks straight back, and a reload would end its session.
  const inLms = lmsState.value === "saving" || lmsState.value === "failing";
  const offered: PanelName[] = inLms ? ["export", "import"] : ["export", "import", "startOver"];
  const close = () => {
    document.querySelector<HTMLElement>('.dashboard [aria-expanded="true"]')?.focus();
    open.value = null;
  };
  return (
    <section class="dashboard stack" aria-labelledby="dashboard-heading">
      <div class="dashboard-line">
        <h2 id="dashboard-heading">{t.heading()}</h2>
        <div class="dashboard-lessons" aria-hidden="true">
          {routes.map((route) => {
            const { finished, questions } = lessonStanding(progress.value, route);
            return <span key={route} style={{ "--share": `${(100 * finished) / (questions || 1)}%` }} />;
          })}
        </div>
        <p data-testid="course-score" data-value={score}>
          {t.lessonsComplete({ count: lessonsComplete, total: routes.length })} · {t.courseScore({ score })}
        </p>
        <div class="row">
          {offered.map((name) => (
            <button
              key={name}
              type="button"
              class="quiet"
              data-testid={name}
              aria-expanded={open.value === name}
              onClick={() => {
                open.value = open.value === name ? null : name;
              }}
            >
              {t[name]()}
            </button>
          ))}
        </div>
      </div>
      <StorageNote />
      {Panel && (
        <div class="dashboard-panel stack">
          <Panel close={close} />
        </div>
      )}
    </section>
  );
}
