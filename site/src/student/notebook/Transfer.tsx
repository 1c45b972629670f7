/** The notebook's ways out and in: handing in, and moving between computers. */

import { useSignal } from "@preact/signals";
import type { NotebookFile } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { inLms, owner } from "../../platform/state/visit";
import { OpenButton, useAction } from "../../platform/ui/actions";
import { Button } from "../../platform/ui/Button";
import { CopyField } from "../../platform/ui/CopyField";
import { ErrorNotice, loadingText } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { Toggle } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { ClassApart } from "./ClassApart";
import { only } from "./contents";
import { readNotebook, saveNotebook } from "./file";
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
        <Toggle name="with-data" label={t.withData()} value={withData.value} onChange={(on) => (withData.value = on)} />
      )}
      <div class="row">
        <Button
          testId="hand-in"
          class="primary"
          icon="download"
          label={t.saveHandIn()}
          disabled={!named || busy}
          onClick={save}
        />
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

async function mergeFile(file: Blob): Promise<string[] | undefined> {
  const { entries, damaged } = await readNotebook(file);
  const { name } = Object(entries.get("student")?.data);
  if (only(entries, "personal", "data").size > 0 && !(await needOwner(typeof name === "string" ? name : ""))) return;
  return [...merged(await mergeInto(owner.value, entries)), damaged > 0 ? t.damagedEntries({ count: damaged }) : ""];
}

export function Move() {
  const { perform, busy, notice } = useAction();
  const pasted = useSignal("");
  const told = useSignal<string[] | undefined>(undefined);
  const act = (action: () => Promise<string[] | undefined>) =>
    perform(async () => {
      told.value = undefined;
      told.value = await action();
    });
  const save = () => act(() => saveNotebook({ withData: true }).then(() => undefined));
  const take = (file: Blob) => act(() => mergeFile(file));
  const takePasted = () => take(new Blob([pasted.value]));
  const undo = () => act(() => undoMerge().then(() => [t.undone()]));
  const bringBack = () => act(() => bringBackReplaced().then(merged));
  return (
    <section class="notebook-card stack">
      <h2>{t.move()}</h2>
      <p class="hint">{t.moveHelp()}</p>
      <ClassApart />
      <div class="row">
        <Button testId="save" icon="download" label={t.save()} disabled={busy} onClick={save} />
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
            onInput={(event) => (pasted.value = event.currentTarget.value)}
          />
          <div class="row">
            <Button testId="import-text" label={t.importText()} disabled={busy} onClick={takePasted} />
          </div>
        </div>
      </Fold>
      {notice}
      {told.value && <Notice kind="good">{told.value.join(" ")}</Notice>}
      {!busy && (
        <div class="row">
          {lastMerge.items.has("merge") && (
            <Button testId="undo-merge" class="quiet" label={t.undoMerge()} onClick={undo} />
          )}
          {replacedEarlier.items.has("") && (
            <Button testId="bring-replaced" class="quiet" label={t.bringReplaced()} onClick={bringBack} />
          )}
        </div>
      )}
    </section>
  );
}
