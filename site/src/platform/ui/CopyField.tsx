import { useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import { Button } from "./Button";
import { t } from "./strings";

/** Text to take away. It can always be selected, since a frame may forbid the clipboard. */
export function CopyField({ label, text, testId }: { label: string; text: string; testId?: string }) {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal<{ text: string; copied: boolean } | null>(null);
  const copy = async () => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = { text, copied: true };
    } catch {
      outcome.value = { text, copied: false };
    }
  };
  return (
    <div class="field copy-field">
      <label for={id} class="field-label">
        {label}
      </label>
      <textarea id={id} ref={box} readOnly rows={3} value={text} data-testid={testId} />
      <div class="row">
        <Button label={t.copy()} aria-describedby={id} onClick={copy} />
        <span class="hint" role="status">
          {outcome.value?.text === text && (outcome.value.copied ? t.copied() : t.selected())}
        </span>
      </div>
    </div>
  );
}
