import { Notice } from "../ui/Notice";
import { isUnsent, lmsState } from "./reporting";
import { t } from "./strings";

/** Says beside a question that its answer has not reached the LMS. */
export function Unsent({ question }: { question: string }) {
  if (!isUnsent(question)) return null;
  return (
    <div data-testid="unsent">
      <Notice kind="warning">{lmsState.value === "absent" ? t.unrecorded() : t.unsent()}</Notice>
    </div>
  );
}
