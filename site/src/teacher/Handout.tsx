import { useSignal } from "@preact/signals";
import type { Handout as Parts } from "../generated/labs";
import { CopyField } from "../platform/ui/CopyField";
import { Notice } from "../platform/ui/Notice";
import { Qr } from "./Qr";
import { t } from "./strings";

export function Handout({ link, snippet, qr, only_here }: Parts) {
  const enlarged = useSignal(false);
  return (
    <>
      {only_here && <Notice kind="warning">{t.onlyHere()}</Notice>}
      <CopyField label={t.link()} text={link} testId="link" />
      {qr ? (
        <button
          type="button"
          class="teacher-qr"
          aria-label={t.enlargeQr()}
          aria-pressed={enlarged.value}
          onClick={() => (enlarged.value = !enlarged.value)}
          onKeyDown={(event) => (enlarged.value &&= event.key !== "Escape")}
        >
          <Qr {...qr} />
        </button>
      ) : (
        <Notice>{t.qrTooLong()}</Notice>
      )}
      {snippet && <CopyField label={t.snippet()} text={snippet} testId="snippet" />}
    </>
  );
}
