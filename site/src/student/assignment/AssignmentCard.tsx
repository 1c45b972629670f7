import type { Assignment } from "../../generated/labs";
import { href } from "../../platform/state/page";
import { language } from "../../platform/state/words";
import { assignment } from "./current";
import { deadlineOf } from "./format";
import { t } from "./strings";

export function Due({ of }: { of: Assignment }) {
  const deadline = deadlineOf(of);
  if (!deadline) return null;
  const date = new Date(deadline).toLocaleDateString(language.value, {
    month: "long",
    day: "numeric",
    weekday: "short",
  });
  return <span data-testid="due">{(Date.now() > deadline ? t.overdue : t.due)({ date })}</span>;
}

/** Leads from the notebook to the assignment's list. */
export function AssignmentCard() {
  const current = assignment.value;
  if (!current) return null;
  return (
    <section class="notebook-card stack" data-testid="assignment-card">
      <h2>{current.title || t.title()}</h2>
      <p class="row">
        <a class="button" href={href("assignment")}>
          {t.toList()}
        </a>
        <Due of={current} />
      </p>
    </section>
  );
}
