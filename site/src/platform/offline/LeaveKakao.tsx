/** Leads a student out of KakaoTalk's browser: on arrival, and again before a file would be lost. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { address } from "../state/address";
import { CopyField } from "../ui/CopyField";
import { type HeldFile, heldFile, inKakaoTalk } from "../ui/download";
import { Notice } from "../ui/Notice";
import { t } from "./strings";
import "./offline.css";

const LONGEST_COPIED = 200_000;

function WayOut() {
  // The address bar follows the settings a little later, so the link is made again as it is pressed.
  void address.value;
  const link = () => `kakaotalk://web/openExternal?url=${encodeURIComponent(location.href)}`;
  return (
    <a
      class="button primary"
      data-testid="leave-kakao"
      href={link()}
      onClick={({ currentTarget }) => (currentTarget.href = link())}
    >
      {t.leave()}
    </a>
  );
}

function Held({ name, content, save }: HeldFile) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="held-file" aria-labelledby="held-file-title" onClose={() => (heldFile.value = null)}>
      <div class="stack">
        <h2 id="held-file-title">{t.heldTitle()}</h2>
        <p>{t.held({ name })}</p>
        {typeof content === "string" && content.length <= LONGEST_COPIED && (
          <CopyField label={t.asText()} text={content} />
        )}
        <form method="dialog" class="row">
          <WayOut />
          <button type="submit" onClick={save}>
            {t.anyway()}
          </button>
          <button type="submit">{t.close()}</button>
        </form>
      </div>
    </dialog>
  );
}

export function LeaveKakao() {
  if (!inKakaoTalk) return null;
  return (
    <div class="site-notice">
      <Notice kind="warning">
        <p>{t.kakao()}</p>
        <div class="row">
          <WayOut />
        </div>
      </Notice>
      {heldFile.value && <Held {...heldFile.value} />}
    </div>
  );
}
