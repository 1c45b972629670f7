/** Buttons that take a moment and may be refused: saving and opening files. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Stopped } from "../python/client";
import { ErrorNotice } from "./Figure";
import { Icon } from "./Icon";

export function useAction() {
  const busy = useSignal(false);
  const error = useSignal<unknown>(undefined);
  async function perform(action: () => unknown) {
    busy.value = true;
    error.value = undefined;
    try {
      await action();
    } catch (failure) {
      if (!(failure instanceof Stopped)) error.value = failure;
    }
    busy.value = false;
  }
  return { perform, busy: busy.value, notice: error.value !== undefined && <ErrorNotice error={error.value} /> };
}

type Button = { label: string; testId: string; disabled?: boolean };

export function SaveButton({
  label,
  testId,
  disabled,
  primary,
  onClick,
}: Button & { primary?: boolean; onClick(): void }) {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      data-testid={testId}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name="download" />
      {label}
    </button>
  );
}

type Opener = Button & { accept?: string; onFile(file: File): void };

export function OpenButton({ label, testId, disabled, accept = ".json,.txt,application/json", onFile }: Opener) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        data-testid={testId}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          currentTarget.value = ""; // so that the same file can be chosen again
          if (file) onFile(file);
        }}
      />
    </>
  );
}
