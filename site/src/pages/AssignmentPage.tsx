import { useSignal } from "@preact/signals";
import type { Assignment } from "../generated/labs";
import { href } from "../platform/state/page";
import { Notice } from "../platform/ui/Notice";
import { Due } from "../student/assignment/AssignmentCard";
import { assignment, inCourseOrder, isCarried, leaveAssignment } from "../student/assignment/current";
import { isBare } from "../student/assignment/format";
import { t } from "../student/assignment/strings";
import { type Task, TaskList } from "../student/assignment/TaskList";
import { LessonProgress } from "../student/progress/Dashboard";
import { lessonStanding } from "../student/progress/record";
import { progress } from "../student/progress/store";
import { labelOf } from "./labels";

function lessonTask(route: string): Task {
  return {
    name: route,
    done: lessonStanding(progress.value, route).complete,
    view: (
      <>
        <a href={href(route)}>{labelOf(route)}</a>
        <p class="hint">
          {t.lesson()} <LessonProgress route={route} />
        </p>
      </>
    ),
  };
}

function projectTasks(_: Assignment): Task[] {
  return [];
}

export function AssignmentPage() {
  const current = assignment.value;
  const undo = useSignal<(() => void) | null>(null);
  return (
    <div class="assignment stack">
      <h1>{current?.title || t.title()}</h1>
      {current ? (
        <>
          <Due of={current} />
          {current.instructions && <p class="assignment-words">{current.instructions}</p>}
          {current.id && isBare(current) && <Notice kind="warning">{t.partial()}</Notice>}
          <TaskList
            assignment={current}
            tasks={[...inCourseOrder(current.lessons).map(lessonTask), ...projectTasks(current)]}
          />
        </>
      ) : (
        <p>{t.none()}</p>
      )}
      {!isCarried.value && (current || undo.value) && (
        <div class="row">
          <button
            type="button"
            data-testid="leave-assignment"
            onClick={() => (current ? (undo.value = leaveAssignment()) : undo.value?.())}
          >
            {current ? t.leave() : t.undo()}
          </button>
        </div>
      )}
    </div>
  );
}
