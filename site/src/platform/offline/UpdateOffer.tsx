import { useSignal } from "@preact/signals";
import { python } from "../python/client";
import { downloading } from "../python/parts";
import { Notice } from "../ui/Notice";
import { offlineCopy, update } from "./copy";
import { t } from "./strings";
import "./offline.css";

/** The page never reloads by itself, nor while a run would be lost. */
export function UpdateOffer() {
  const declined = useSignal(false);
  if (offlineCopy.value !== "outdated" || declined.value) return null;
  // The browser lets a new service worker take over only once the old one is idle.
  const busy = python.busy.value || downloading.value;
  return (
    <div class="site-notice update-offer">
      <Notice>
        <p>{t.outdated()}</p>
        <div class="row">
          <button
            type="button"
            class="primary"
            data-testid="update"
            disabled={busy}
            title={busy ? t.afterRun() : undefined}
            onClick={update}
          >
            {t.update()}
          </button>
          <button type="button" onClick={() => (declined.value = true)}>
            {t.later()}
          </button>
        </div>
      </Notice>
    </div>
  );
}
