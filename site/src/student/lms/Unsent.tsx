import { storageLasts } from "../../platform/state/storage";
import { Notice } from "../../platform/ui/Notice";
import { isUnsent, lmsState } from "./reporting";
import { t } from "./strings";

/** Says beside a question that its answer has not reached the LMS. */
export function Unsent({ question }: { question: string }) {
  if (!isUnsent(question)) return null;
  const unsent = storageLasts.value ? t.unsent : t.unsentUnkept;
  return (
    <div class="lms-unsent" data-testid="unsent">
      <Notice kind="warning">{lmsState.value === "absent" ? t.unrecorded() : unsent()}</Notice>
    </div>
  );
}
