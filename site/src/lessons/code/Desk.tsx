/** A sheet's editor with its buttons. */
import { useSignal } from "@preact/signals";
import { useId } from "preact/hooks";
import { wordCode } from "../../platform/python/wording";
import { isSaved, storageLasts } from "../../platform/state/storage";
import { brief } from "../../platform/ui/format";
import { Notice } from "../../platform/ui/Notice";
import { CodeEditor } from "./CodeEditor";
import { RunButtons } from "./RunView";
import type { CodeRun } from "./sandbox";
import type { Sheet } from "./sheets";
import { t } from "./strings";

type Props = { sheet: Sheet; run: Omit<CodeRun, "start">; label: string; onRun(): void };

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
    onTooLong() {
      tooLong.value = true;
    },
  };
  return (
    <div class="code-desk">
      <CodeEditor
        key={sheet.name}
        code={sheet.code}
        editing={editing}
        label={t.editorLabel()}
        describedBy={keys}
        blamed={run.outcome?.fault?.lines.at(-1)?.number}
      />
      <p class="hint code-keys">
        <span id={keys}>{t.keys()}</span>
        {sheet.edited && isSaved.value && <span>{t.saved()}</span>}
      </p>
      {tooLong.value && <Notice kind="error">{wordCode("code.too_long", { limit: brief(sheet.longest) })}</Notice>}
      {sheet.edited && !storageLasts.value && <Notice kind="warning">{t.notSaved()}</Notice>}
      <div class="row">
        <RunButtons run={run} label={label} onRun={onRun} />
        <span class="row code-restore">
          {sheet.leftPass && (
            <button type="button" class="quiet" data-testid="back-to-pass" onClick={sheet.backToPass}>
              {t.backToPass()}
            </button>
          )}
          {sheet.setAside > 0 && (
            <button type="button" class="quiet" data-testid="undo-restore" onClick={sheet.undoRestore}>
              {sheet.setAside > 1 ? t.undoRestoreOf({ count: sheet.setAside }) : t.undoRestore()}
            </button>
          )}
          {sheet.edited && (
            <button type="button" class="quiet" data-testid="restore" onClick={sheet.restore}>
              {t.restore()}
            </button>
          )}
        </span>
      </div>
    </div>
  );
}
