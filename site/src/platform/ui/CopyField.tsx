import { useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import { catalogue } from "../state/words";

const t = catalogue({
  copy: { ko: "복사", en: "Copy" },
  copied: { ko: "복사했습니다.", en: "Copied." },
  selected: {
    ko: "여기서는 복사 단추가 막혀 있습니다. 선택해 두었으니 Ctrl+C를 누르세요.",
    en: "Copying is blocked here. The text is selected: press Ctrl+C.",
  },
});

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
        <button type="button" aria-describedby={id} onClick={copy}>
          {t.copy()}
        </button>
        <span class="hint" role="status">
          {outcome.value?.text === text && (outcome.value.copied ? t.copied() : t.selected())}
        </span>
      </div>
    </div>
  );
}
