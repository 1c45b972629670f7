import { install, offlineCopy } from "./copy";
import { t } from "./strings";
import "./offline.css";

/** For the footer. */
export function OfflineNote() {
  const state = offlineCopy.value;
  if (state === "none") return null;
  return (
    <span class="offline-note" data-testid="offline" data-state={state}>
      {state === "fetching" ? t.fetching() : t.whole()}
      {install.value && (
        <button type="button" onClick={install.value}>
          {t.install()}
        </button>
      )}
    </span>
  );
}
