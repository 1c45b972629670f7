import { LeaveKakao } from "../platform/offline/LeaveKakao";
import { UpdateOffer } from "../platform/offline/UpdateOffer";
import { python } from "../platform/python/client";
import { loading, trouble } from "../platform/python/health";
import { wordError } from "../platform/python/wording";
import { loadingText } from "../platform/ui/Figure";
import { Notice } from "../platform/ui/Notice";
import { t } from "./strings";

/** What every route says of the site itself and of the browser. */
export function RuntimeStatus() {
  return (
    <>
      <PythonStatus />
      <LeaveKakao />
      <UpdateOffer />
    </>
  );
}

/** A thin bar while Python loads, or what went wrong and a way to retry. */
function PythonStatus() {
  if (trouble.value) {
    return (
      <div class="runtime-trouble" data-testid="trouble" data-cause={trouble.value.reason}>
        <Notice kind="error" detail={trouble.value.detail}>
          <p>{wordError(trouble.value)}</p>
          <div class="row">
            <button type="button" class="primary" data-testid="retry" onClick={() => python.restart()}>
              {t.retry()}
            </button>
            <button type="button" onClick={() => location.reload()}>
              {t.reload()}
            </button>
          </div>
        </Notice>
      </div>
    );
  }
  if (loading.value === null) return null;
  return (
    <div class="runtime-loading">
      <progress data-testid="loading" aria-label={loadingText()} value={loading.value} />
      <span aria-hidden="true">{loadingText()}</span>
    </div>
  );
}
