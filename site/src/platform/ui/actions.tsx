/** Buttons that take a moment and may be refused: saving and opening files. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Stopped } from "../python/client";
import { Button } from "./Button";
import { ErrorNotice } from "./Figure";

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

type Named = { label: string; testId: string; disabled?: boolean };

export function SaveButton({ primary, ...button }: Named & { primary?: boolean; onClick(): void }) {
  return <Button {...button} icon="download" class={primary ? "primary" : undefined} />;
}

type Opener = Named & { accept?: string; onFile(file: File): void };

export function OpenButton({ label, testId, disabled, accept = ".json,.txt,application/json", onFile }: Opener) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} disabled={disabled} onClick={() => input.current?.click()} />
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
