import { storageLasts } from "../../platform/state/storage";
import { Notice } from "../../platform/ui/Notice";
import { lmsState, unsent } from "./reporting";
import { t } from "./strings";

/** Says beside a question that its answer has not reached the LMS. */
export function Unsent({ question }: { question: string }) {
  if (lmsState.value !== "absent" && !unsent.value.includes(question)) return null;
  const words = storageLasts.value ? t.unsent : t.unsentUnkept;
  return (
    <div class="lms-unsent" data-testid="unsent">
      <Notice kind="warning">{lmsState.value === "absent" ? t.unrecorded() : words()}</Notice>
    </div>
  );
}
