/** Step 3: one student's work beside the rubric. */
import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Grade, StudentRow } from "../../generated/labs";
import { WorkView } from "../../pages/WorkView";
import { Button } from "../../platform/ui/Button";
import { ErrorNotice } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { Select } from "../../platform/ui/inputs";
import { gradedBy, received } from "./book";
import { ClassTabs } from "./ClassTabs";
import { Feedback } from "./Feedback";
import { Grading } from "./Grading";
import { gradeOf } from "./grades";
import { Flags, HandIns } from "./HandIns";
import { goTo, place, rows, useWork } from "./results";
import { nameOf, rubric } from "./room";
import { t } from "./strings";

const openedIn = (all: StudentRow[]) => all.find(({ keys }) => keys.includes(place.value.student ?? "")) ?? all[0];

function Picker({ row }: { row: StudentRow }) {
  const [all, { criteria, levels }] = [rows.value, rubric.value];
  const open = (key: string) => {
    goTo({ student: key });
    scrollTo(0, 0);
  };
  const isGraded = ({ levels: given }: Grade) =>
    criteria.every((one) => levels.some(({ name }) => name === given[one.name]));
  const tick = (one: StudentRow) => (isGraded(gradeOf(one)) ? " ✓" : "");
  const step = (to: StudentRow | undefined, label: string, icon: "back" | "next") => (
    <Button
      bare
      {...{ label, icon }}
      title={label}
      testId={`student-${icon}`}
      disabled={!to}
      onClick={() => to && open(to.keys[0])}
    />
  );
  return (
    <div class="class-picker">
      {step(all[all.indexOf(row) - 1], t.previous(), "back")}
      <Select
        bare
        name="student"
        label={t.student()}
        value={row.keys[0]}
        options={all.filter(({ group }) => group === row.group).map((one) => [one.keys[0], nameOf(one) + tick(one)])}
        onChange={open}
      />
      {step(all[all.indexOf(row) + 1], t.next(), "next")}
    </div>
  );
}

function Student({ row, report }: { row: StudentRow; report: string }) {
  const { data, state, error } = useWork(row, report);
  // The click that opens a student is answered before their report is drawn.
  const painted = useSignal(false);
  useEffect(() => {
    painted.value = true;
  }, []);
  const work = painted.value && state === "done" ? data?.work : undefined;
  const chosen = received.value[report];
  return (
    <div class="class-columns">
      <div class="stack">
        <h2 data-testid="graded-student">{nameOf(row)}</h2>
        <p class="row">
          {row.score !== null && t.scoreOf({ score: row.score })}
          <Flags row={row} />
        </p>
        {row.handed_in.length > 0 && (
          <Fold summary={t.handInCount({ count: row.handed_in.length })} open={row.handed_in.length > 1}>
            <HandIns row={row} />
          </Fold>
        )}
        {chosen && !chosen.submission.whole && <p class="hint">{t.codeOnly()}</p>}
        {error !== undefined && <ErrorNotice error={error} />}
        {work && <WorkView open work={work} reports={chosen?.reports ?? []} asked={gradedBy.value.questions} />}
      </div>
      <Grading {...{ row, work }} />
    </div>
  );
}

export function GradeStep() {
  const row = openedIn(rows.value);
  // So that a click on the rubric does not draw the student's work again.
  const report = useComputed(() => (rows.value.length > 0 ? gradeOf(openedIn(rows.value)).report : "")).value;
  const feedback = useSignal(false);
  if (!row) return <p>{t.nobody()}</p>;
  if (feedback.value) return <Feedback row={row} close={() => (feedback.value = false)} />;
  return (
    <>
      <ClassTabs />
      <div class="spread class-bar">
        <Picker row={row} />
        <Button label={t.feedback()} testId="feedback" onClick={() => (feedback.value = true)} />
      </div>
      <Student key={row.keys[0]} {...{ row, report }} />
    </>
  );
}
