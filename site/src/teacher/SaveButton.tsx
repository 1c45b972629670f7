import { useSignal } from "@preact/signals";
import { ErrorNotice } from "../platform/ui/Figure";
import { Icon } from "../platform/ui/Icon";
import { t } from "./strings";

type Props = { label: string; testId: string; disabled?: boolean; save(): Promise<void> };

/** Makes a file and downloads it. What goes wrong is said under the button. */
export function SaveButton({ label, testId, disabled, save }: Props) {
  const outcome = useSignal<{ state?: "making" | "made"; error?: unknown }>({});
  const { state, error } = outcome.value;
  const make = () => {
    if (state === "making") return;
    outcome.value = { state: "making" };
    save().then(
      () => (outcome.value = { state: "made" }),
      (error) => (outcome.value = { error }),
    );
  };
  return (
    <div class="teacher-save">
      <button type="button" data-testid={testId} disabled={disabled} aria-busy={state === "making"} onClick={make}>
        <Icon name="download" />
        {label}
      </button>
      <span class="hint" role="status">
        {state && t[state]()}
      </span>
      {error !== undefined && <ErrorNotice error={error} />}
    </div>
  );
}
