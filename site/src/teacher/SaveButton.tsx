import { useSignal } from "@preact/signals";
import { useAction } from "../platform/ui/actions";
import { Button } from "../platform/ui/Button";
import { t } from "./strings";

type Props = { label: string; testId: string; disabled?: boolean; save(): Promise<void> };

/** Makes a file and downloads it. What goes wrong is said under the button. */
export function SaveButton({ save, ...button }: Props) {
  const [{ perform, busy, notice }, made] = [useAction(), useSignal(false)];
  const make = () => busy || perform(() => save().then(() => (made.value = true)));
  return (
    <div class="row">
      <Button icon="download" aria-busy={busy} onClick={make} {...button} />
      <span class="hint" role="status">
        {busy ? t.making() : made.value && !notice && t.made()}
      </span>
      {notice}
    </div>
  );
}
