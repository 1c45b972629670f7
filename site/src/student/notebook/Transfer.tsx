/** The notebook's ways out and in: handing in, and moving between computers. */
import { useSignal } from "@preact/signals";
import type { NotebookFile } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isObject } from "../../platform/state/checks";
import { inLms, owner } from "../../platform/state/visit";
import { OpenButton, SaveButton, useAction } from "../../platform/ui/actions";
import { CopyField } from "../../platform/ui/CopyField";
import { ErrorNotice, loadingText } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { Toggle } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { only } from "./contents";
import { readNotebook, saveNotebook } from "./file";
import { button } from "./KeepingBar";
import { bringBackReplaced, lastMerge, mergeInto, replacedEarlier, undoMerge } from "./merging";
import { needOwner } from "./OwnerStep";
import { useOutline } from "./outline";
import { StudentFields } from "./StudentFields";
import { t } from "./strings";
import { student } from "./student";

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

export function HandIn() {
  const notebook = useOutline();
  const withData = useSignal(false);
  const { perform, busy, notice } = useAction();
  const hasData = Object.values({ ...notebook?.stored, ...notebook?.shelved }).some(({ keep }) => keep === "data");
  const named = student.value.name.trim() !== "";
  const save = () => perform(() => saveNotebook({ withData: withData.value, suffix: t.handInSuffix() }));
  return (
    <section class="notebook-card stack">
      <h2>{t.handIn()}</h2>
      <StudentFields />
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

const merged = (keptBoth: number): string[] => [
  inLms.value ? t.importedInLms() : t.imported(),
  keptBoth > 0 ? t.keptBoth({ count: keptBoth }) : "",
];

async function mergeFile(file: Blob): Promise<string[] | null> {
  const contents = await readNotebook(file);
  const [{ stored, shelved }, theirs] = [only(contents, "personal", "data"), contents.stored.get("student")?.data];
  const name = isObject(theirs) && typeof theirs.name === "string" ? theirs.name : "";
  if (stored.size + shelved.size > 0 && !(await needOwner(name))) return null;
  const damaged = contents.damaged > 0 ? t.damagedEntries({ count: contents.damaged }) : "";
  return [...merged(await mergeInto(owner.value, contents)), damaged];
}

export function Move() {
  const { perform, busy, notice } = useAction();
  const pasted = useSignal("");
  const told = useSignal<string[] | null>(null);
  const act = (action: () => Promise<string[] | null>) =>
    perform(async () => {
      told.value = null;
      told.value = await action();
    });
  const take = (file: Blob) => act(() => mergeFile(file));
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
      {told.value && <Notice kind="good">{told.value.join(" ")}</Notice>}
      {!busy && (
        <div class="row">
          {lastMerge.items.has("merge") &&
            button("undo-merge", t.undoMerge(), () => act(() => undoMerge().then(() => [t.undone()])), "quiet")}
          {replacedEarlier.items.has("") &&
            button("bring-replaced", t.bringReplaced(), () => act(() => bringBackReplaced().then(merged)), "quiet")}
        </div>
      )}
    </section>
  );
}
