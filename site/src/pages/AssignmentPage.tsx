import { useSignal } from "@preact/signals";
import type { Assignment } from "../generated/labs";
import { CarryButton } from "../lab/data/carried";
import { givenFile } from "../lab/data/given";
import { reports } from "../lab/report/kept";
import { blocksOf } from "../lab/report/report";
import { fromBase64 } from "../platform/base64";
import { manifest } from "../platform/python/parts";
import { href, queryLeftAt } from "../platform/state/page";
import { storedEntries } from "../platform/state/storage";
import { owner } from "../platform/state/visit";
import { Button } from "../platform/ui/Button";
import { Notice } from "../platform/ui/Notice";
import { Due } from "../student/assignment/AssignmentCard";
import { assignment, inCourseOrder, isCarried, leaveAssignment } from "../student/assignment/current";
import { isBare } from "../student/assignment/format";
import { t } from "../student/assignment/strings";
import { type Task, TaskList } from "../student/assignment/TaskList";
import { LessonProgress } from "../student/progress/Dashboard";
import { lessonTotal } from "../student/progress/store";
import { labelOf } from "./labels";

if (manifest.assignment?.data) {
  const { set, data } = manifest.assignment;
  givenFile.value = { name: (set as Assignment).file, data: fromBase64(data) };
}

function lessonTask(route: string): Task {
  return {
    name: route,
    done: lessonTotal(route).complete,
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

/** It has its results, and the student has filled in every part that is not optional. */
function isWritten(lab: string): boolean {
  const report = reports.items.get(lab);
  const notes = storedEntries(owner.value).get(`${lab}-notes`)?.data as Record<string, string> | undefined;
  if (!report?.sections || report.about?.complete === false) return false;
  return blocksOf(report).every(
    (one) => one.kind !== "written" || one.optional || (notes?.[one.name] ?? one.text).trim(),
  );
}

const REPORT_PLACES: Record<string, [route: string, figure?: string]> = {
  forecast: ["workbench"],
  classify: ["classify", "lab"],
  cell: ["code", "workshop"],
};

/** With the settings that the student left there. */
function reportHref(lab: string): string {
  const [route, figure] = REPORT_PLACES[lab];
  return href(route, { ...queryLeftAt(route), tab: "report", ...(figure && { figure }) });
}

function TeachersData({ report, file }: Assignment) {
  if (givenFile.value?.name !== file) return <p>{t.noData({ name: file })}</p>;
  return (
    <div class="row">
      <CarryButton
        to={report === "classify" ? report : "forecast"}
        label={t.openData({ name: file })}
        {...givenFile.value}
      />
    </div>
  );
}

function projectTask(current: Assignment): Task {
  const { report, file } = current;
  const view = (
    <>
      {report && <a href={reportHref(report)}>{t[report]()}</a>}
      {report && <p class="hint">{t.reportHelp()}</p>}
      {file && <TeachersData {...current} />}
    </>
  );
  return { name: "report", done: report ? isWritten(report) : undefined, view };
}

export function AssignmentPage() {
  const current = assignment.value;
  const undo = useSignal<(() => void) | null>(null);
  const leave = () => (undo.value = leaveAssignment());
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
            tasks={[
              ...inCourseOrder(current.lessons).map(lessonTask),
              ...(current.report || current.file ? [projectTask(current)] : []),
            ]}
          />
        </>
      ) : (
        <p>{t.none()}</p>
      )}
      {!isCarried.value && (current || undo.value) && (
        <div class="row">
          <Button
            testId="leave-assignment"
            label={current ? t.leave() : t.undo()}
            onClick={current ? leave : () => undo.value?.()}
          />
        </div>
      )}
    </div>
  );
}
