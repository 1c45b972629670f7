/** A sheet's editor with its buttons. */

import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { wordCode } from "../../platform/python/wording";
import { isSaved, storageLasts } from "../../platform/state/storage";
import { Button } from "../../platform/ui/Button";
import { brief } from "../../platform/ui/format";
import { Notice } from "../../platform/ui/Notice";
import { CodeEditor } from "./CodeEditor";
import { RunButtons } from "./RunView";
import type { CodeRun } from "./sandbox";
import type { Sheet } from "./sheets";
import { t } from "./strings";

type Props = { sheet: Sheet; run: CodeRun; label: string; onRun(): void };

export function Desk({ sheet, run, label, onRun }: Props) {
  const keys = useId();
  const tooLong = useSignal(false);
  const editing = {
    longest: sheet.longest,
    onRun,
    onChange(code: string) {
      tooLong.value = false;
      sheet.write(code);
      run.warmUp();
    },
    onTooLong: () => (tooLong.value = true),
  };
  const undo = sheet.setAside > 1 ? t.undoRestoreOf({ count: sheet.setAside }) : t.undoRestore();
  return (
    <div class="stack code-desk">
      <CodeEditor
        key={sheet.name}
        code={sheet.code}
        editing={editing}
        label={t.editorLabel()}
        describedBy={keys}
        blamed={run.outcome?.fault?.lines.at(-1)?.number}
      />
      <p class="hint spread code-keys">
        <span id={keys}>{t.keys()}</span>
        {sheet.edited && isSaved.value && <span>{t.saved()}</span>}
      </p>
      {tooLong.value && <Notice kind="error">{wordCode("code.too_long", { limit: brief(sheet.longest) })}</Notice>}
      {sheet.edited && !storageLasts.value && <Notice kind="warning">{t.notSaved()}</Notice>}
      <div class="row">
        <RunButtons run={run} label={label} onRun={onRun} />
        <span class="row code-restore">
          {sheet.leftPass && (
            <Button label={t.backToPass()} class="quiet" testId="back-to-pass" onClick={sheet.backToPass} />
          )}
          {sheet.setAside > 0 && (
            <Button label={undo} class="quiet" testId="undo-restore" onClick={sheet.undoRestore} />
          )}
          {sheet.edited && <Button label={t.restore()} class="quiet" testId="restore" onClick={sheet.restore} />}
        </span>
      </div>
    </div>
  );
}
