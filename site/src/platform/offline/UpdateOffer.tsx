import { useSignal } from "@preact/signals";
import { python } from "../python/client";
import { downloading } from "../python/parts";
import { Notice } from "../ui/Notice";
import { offlineCopy, update } from "./copy";
import { t } from "./strings";
import "./offline.css";

/** The page never reloads by itself, and it asks before it ends a run, which may be paused out of sight. */
export function UpdateOffer() {
  const declined = useSignal(false);
  const warned = useSignal(false);
  if (offlineCopy.value !== "outdated" || declined.value) return null;
  const asks = warned.value && python.busy.value;
  return (
    <div class="site-notice update-offer">
      <Notice>
        <p>{asks ? t.running() : t.outdated()}</p>
        <div class="row">
          <button
            type="button"
            class={asks ? "" : "primary"}
            data-testid="update"
            // The browser lets a new service worker take over only once the old one is idle.
            disabled={downloading.value}
            onClick={() => {
              if (asks || !python.busy.value) update();
              else warned.value = true;
            }}
          >
            {asks ? t.updateAnyway() : t.update()}
          </button>
          <button type="button" onClick={() => (declined.value = true)}>
            {t.later()}
          </button>
        </div>
      </Notice>
    </div>
  );
}
