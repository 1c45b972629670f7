import { install, offlineCopy, refresh } from "./copy";
import { t } from "./strings";
import "./offline.css";

/** For the footer. */
export function OfflineNote() {
  const state = offlineCopy.value;
  if (state === "none") return null;
  return (
    <span class="offline-note" data-testid="offline" data-state={state}>
      {t[state === "outdated" ? "whole" : state]()}
      {state === "failed" && (
        <button type="button" onClick={() => refresh().catch(() => {})}>
          {t.retry()}
        </button>
      )}
      {install.value && (
        <button type="button" onClick={install.value}>
          {t.install()}
        </button>
      )}
    </span>
  );
}
