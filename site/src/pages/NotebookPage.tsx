import { useSignal, useSignalEffect } from "@preact/signals";
import type { NotebookFile } from "../generated/labs";
import { useCall } from "../platform/python/hooks";
import { type Entries, keepOf } from "../platform/state/entries";
import { shelfChanges } from "../platform/state/shelf";
import { storageLasts, storedEntries } from "../platform/state/storage";
import { inLms, keeping, owner } from "../platform/state/visit";
import { ErrorNotice, loadingText } from "../platform/ui/Figure";
import { TextField } from "../platform/ui/inputs";
import { Notice } from "../platform/ui/Notice";
import { contentsOf } from "../student/notebook/contents";
import { fileOf } from "../student/notebook/file";
import { hasOffers, isUnclaimed, Offers, Question } from "../student/notebook/KeepingBar";
import { closeNotebook, startOver } from "../student/notebook/keeping";
import { LockForm } from "../student/notebook/LockForm";
import { t } from "../student/notebook/strings";
import { LONGEST_NAME, student } from "../student/notebook/student";
import { HandIn, Move } from "../student/notebook/Transfer";
import { WorkView } from "./WorkView";
import "../student/notebook/notebook.css";

const MOST_OFFERS = 8;

/** The open notebook as it stands, with only its reports among the large entries filled in. */
function useOutline(): NotebookFile | null {
  const large = useSignal<Entries | null>(null);
  useSignalEffect(() => {
    let wanted = shelfChanges.value >= 0;
    contentsOf(owner.value).then(({ shelved }) => {
      const hollow = [...shelved].map(
        ([name, entry]) =>
          [name, name.startsWith("report/") ? entry : { ...entry, keep: keepOf(name, entry), data: null }] as const,
      );
      if (wanted) large.value = new Map(hollow);
    });
    return () => {
      wanted = false;
    };
  });
  const opened = useSignal(Date.now());
  const stored = storedEntries(owner.value);
  const saved = Math.max(opened.value, ...[...stored.values()].map(({ at }) => at ?? 0));
  return large.value && fileOf({ stored, shelved: large.value }, saved);
}

function Cover() {
  return (
    <div class="row notebook-cover">
      {(["name", "number"] as const).map((field) => (
        <TextField
          key={field}
          name={`student-${field}`}
          label={t[field]()}
          value={student.value[field]}
          onChange={(text) => {
            student.value = { ...student.value, [field]: text };
          }}
          accept={(text) => text.length <= LONGEST_NAME}
          limit={LONGEST_NAME}
        />
      ))}
    </div>
  );
}

function OnThisComputer() {
  const panel = useSignal<"lock" | "erase" | null>(null);
  const show = (name: typeof panel.value) => () => {
    panel.value = name;
  };
  const kept = keeping.value;
  return (
    <section class="notebook-card stack">
      <h2>{t.keepingHeading()}</h2>
      {storageLasts.value && (kept === "own" || kept === "locked" || kept === "lms") && (
        <p class="hint" data-testid="kept" data-keeping={kept}>
          {t[kept]()} {t.mayExpire()}
        </p>
      )}
      {hasOffers() && <Offers most={MOST_OFFERS} />}
      {!inLms.value && !panel.value && (
        <div class="row">
          {kept === "own" && (
            <button type="button" data-testid="shared-computer" onClick={show("lock")}>
              {t.addLock()}
            </button>
          )}
          {kept === "locked" && (
            <button type="button" onClick={closeNotebook}>
              {t.close()}
            </button>
          )}
          <button type="button" data-testid="startOver" onClick={show("erase")}>
            {t.startOver()}
          </button>
        </div>
      )}
      {panel.value === "lock" && <LockForm purpose="lock" close={show(null)} />}
      {panel.value === "erase" && (
        <Notice kind="warning">
          <p>{t.startOverHelp()}</p>
          <div class="row">
            <button type="button" onClick={show(null)}>
              {t.cancel()}
            </button>
            <button type="button" class="tone-error" data-testid="erase" onClick={startOver}>
              {t.erase()}
            </button>
          </div>
        </Notice>
      )}
    </section>
  );
}

export function NotebookPage() {
  const notebook = useOutline();
  const { data, error } = useCall("notebook.listing", notebook && { notebook });
  return (
    <div class="home notebook">
      <div class="stack">
        <h1>{t.title()}</h1>
        <p>{t.lead()}</p>
        <Cover />
        {!storageLasts.value ? (
          <div data-testid="storage-note">
            <Notice kind="warning">{t.notKept()}</Notice>
          </div>
        ) : (
          isUnclaimed() && (
            <div class="notice notice-warning">
              <Question />
            </div>
          )
        )}
        <h2>{t.contents()}</h2>
        {error !== undefined ? (
          <ErrorNotice error={error} />
        ) : data ? (
          <WorkView {...data} />
        ) : (
          <p class="hint">{loadingText()}</p>
        )}
      </div>
      <div class="stack">
        <HandIn notebook={notebook} />
        <Move />
        <OnThisComputer />
      </div>
    </div>
  );
}
