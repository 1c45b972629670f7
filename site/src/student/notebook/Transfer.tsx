/** The notebook's ways out and in: handing in, and moving between computers. */
import { useSignal } from "@preact/signals";
import type { NotebookFile } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { href } from "../../platform/state/page";
import { storedEntries } from "../../platform/state/storage";
import { inLms, owner } from "../../platform/state/visit";
import { OpenButton, SaveButton, useAction } from "../../platform/ui/actions";
import { CopyField } from "../../platform/ui/CopyField";
import { ErrorNotice, loadingText } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { Toggle } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { absorb, setAside, studentIn, undoMerge } from "./contents";
import { readNotebook, saveNotebook } from "./file";
import { t } from "./strings";
import { differ, student } from "./student";

function HandInCode({ notebook }: { notebook: NotebookFile }) {
  const { data, state, error } = useCall("notebook.code", { notebook: { ...notebook, shelved: {} } });
  return (
    <div class="stack">
      <p class="hint">{t.codeHolds()}</p>
      {error !== undefined ? (
        <ErrorNotice error={error} />
      ) : data && state === "done" ? (
        <CopyField label={t.code()} text={data} testId="hand-in-code" />
      ) : (
        <p>{loadingText()}</p>
      )}
    </div>
  );
}

export function HandIn({ notebook }: { notebook: NotebookFile | null }) {
  const withData = useSignal(false);
  const { perform, busy, notice } = useAction();
  const hasData = Object.values({ ...notebook?.stored, ...notebook?.shelved }).some(({ keep }) => keep === "data");
  const named = student.value.name.trim() !== "";
  const save = () => perform(() => saveNotebook({ withData: withData.value, suffix: t.handInSuffix() }));
  return (
    <section class="notebook-card stack">
      <h2>{t.handIn()}</h2>
      <p class="hint">{withData.value ? t.fileHoldsData() : t.fileHolds()}</p>
      {hasData && (
        <Toggle
          name="with-data"
          label={t.withData()}
          value={withData.value}
          onChange={(on) => {
            withData.value = on;
          }}
        />
      )}
      <div class="row">
        <SaveButton primary label={t.saveHandIn()} testId="hand-in" disabled={!named || busy} onClick={save} />
        {!named && <span class="hint">{t.needsName()}</span>}
      </div>
      {notice}
      {named && notebook && (
        <Fold summary={t.asCode()}>
          <HandInCode notebook={notebook} />
        </Fold>
      )}
    </section>
  );
}

type Outcome = { said: "imported" | "importedInLms" | "undone" } | { said: "someoneElse"; name: string };

export function Move() {
  const { perform, busy, notice } = useAction();
  const pasted = useSignal("");
  const outcome = useSignal<Outcome | null>(null);
  const act = (action: () => Promise<Outcome | null>) =>
    perform(async () => {
      outcome.value = null;
      outcome.value = await action();
    });
  const take = (file: Blob) =>
    act(async () => {
      const contents = await readNotebook(file);
      const theirs = studentIn(contents.stored);
      if (differ(theirs, studentIn(storedEntries(owner.value))))
        return { said: "someoneElse", name: `${theirs.number} ${theirs.name}`.trim() };
      await absorb(contents);
      return { said: inLms.value ? "importedInLms" : "imported" };
    });
  const told = outcome.value;
  return (
    <section class="notebook-card stack">
      <h2>{t.move()}</h2>
      <p class="hint">{t.moveHelp()}</p>
      <div class="row">
        <SaveButton
          label={t.save()}
          testId="save"
          disabled={busy}
          onClick={() => act(() => saveNotebook({ withData: true }).then(() => null))}
        />
        <OpenButton label={t.openFile()} testId="notebook-file" disabled={busy} onFile={take} />
      </div>
      <Fold summary={t.pasteCode()}>
        <div class="stack">
          <textarea
            rows={3}
            name="code"
            aria-label={t.pasted()}
            placeholder="GL…"
            spellcheck={false}
            onInput={(event) => {
              pasted.value = event.currentTarget.value;
            }}
          />
          <div class="row">
            <button
              type="button"
              data-testid="import-text"
              disabled={busy}
              onClick={() => take(new Blob([pasted.value]))}
            >
              {t.importText()}
            </button>
          </div>
        </div>
      </Fold>
      {notice}
      {told && (
        <Notice kind={told.said === "someoneElse" ? "error" : "good"}>
          {t[told.said](told)} {told.said === "someoneElse" && <a href={href("class")}>{t.toClass()}</a>}
        </Notice>
      )}
      {setAside.items.has("") && (
        <div class="row">
          <button
            type="button"
            class="quiet"
            data-testid="undo-merge"
            disabled={busy}
            onClick={() => act(() => undoMerge().then(() => ({ said: "undone" })))}
          >
            {t.undoMerge()}
          </button>
        </div>
      )}
    </section>
  );
}
