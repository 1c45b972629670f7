import type { ComponentChildren } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { Button } from "./Button";
import { Notice } from "./Notice";
import { t } from "./strings";

/** Keeps a fault in one view from taking the rest of the page with it. */
export function Guarded({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary((fault) => reportError(fault));
  if (!error) return <>{children}</>;
  return (
    <Notice kind="error" detail={String(error)}>
      <p>{t.viewFailed()}</p>
      <Button label={t.retry()} onClick={reset} />
    </Notice>
  );
}
