import { lessons } from "../lessons";
import { address } from "../platform/state/address";
import { href } from "../platform/state/page";
import { isFullScreen, toggleFullScreen } from "../platform/ui/fullScreen";
import { Icon } from "../platform/ui/Icon";
import { Notice } from "../platform/ui/Notice";
import { assigned, assignment, isAssignment } from "../student/assignment/current";
import { t as assignmentWords } from "../student/assignment/strings";
import { lmsScore, lmsState } from "../student/lms/reporting";
import { t } from "../student/lms/strings";
import { lessonTotal, totals } from "../student/progress/store";
import "../student/lms/lms.css";

function AssignedLessons() {
  const chosen = lessons.filter(({ route }) => assigned.value.includes(route));
  return (
    <nav aria-label={t.assignment()} data-testid="assignment">
      {chosen.map(({ route, number, title }) => (
        <a key={route} href={href(route)} aria-current={route === address.value.route ? "page" : undefined}>
          {lessonTotal(route).complete && <Icon name="check" />}
          {number}. {title().split(":")[0]}
        </a>
      ))}
    </nav>
  );
}

/** Tells the student which lessons count and whether their work reaches the LMS. */
export function LmsBar() {
  const state = lmsState.value;
  if (state === "none" && !assignment.value) return null;
  const [score, done] = [Math.max(totals.value.score, lmsScore.value), totals.value.lessons_complete];
  const words = state === "saving" ? t.saving : t.score;
  return (
    <div class="lms-bar" data-testid={state === "none" ? undefined : "lms"} data-state={state}>
      {assignment.value && (
        <a class="lms-list" href={href("assignment")} data-testid="to-assignment">
          {assignmentWords.bar()}
        </a>
      )}
      {isAssignment.value && <AssignedLessons />}
      <p data-testid="assignment-score" data-value={score} hidden={assignment.value?.lessons.length === 0}>
        {words({ total: assigned.value.length, done, score })}
      </p>
      {parent !== window && document.fullscreenEnabled && (
        <button type="button" data-testid="full-screen" onClick={toggleFullScreen}>
          {isFullScreen.value ? t.leaveFullScreen() : t.fullScreen()}
        </button>
      )}
      {(state === "absent" || state === "failing") && <Notice kind="warning">{t[state]()}</Notice>}
    </div>
  );
}
