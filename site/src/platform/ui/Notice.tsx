import type { ComponentChildren } from "preact";
import { t } from "./strings";

type Props = { kind?: "info" | "good" | "warning" | "error"; detail?: string; children: ComponentChildren };

/** A message that screen readers announce. `detail` is technical text, folded away. */
export function Notice({ kind = "info", detail, children }: Props) {
  return (
    <div class={`notice notice-${kind}`} role={kind === "error" ? "alert" : "status"}>
      {children}
      {detail && (
        <details>
          <summary>{t.details()}</summary>
          <pre tabIndex={0}>{detail}</pre>
        </details>
      )}
    </div>
  );
}
