import { t } from "./strings";

export function RetryDownload({ retry }: { retry(): void }) {
  return (
    <div class="row retry-download">
      <button type="button" data-testid="retry-download" onClick={retry}>
        {t.retry()}
      </button>
    </div>
  );
}
