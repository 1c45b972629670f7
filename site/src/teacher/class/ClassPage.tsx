/** Set, collect, grade. */
import { useLayoutEffect } from "preact/hooks";
import { useAction } from "../../platform/ui/actions";
import { Button } from "../../platform/ui/Button";
import { ErrorNotice } from "../../platform/ui/Figure";
import { Notice } from "../../platform/ui/Notice";
import { Tabs } from "../../platform/ui/Tabs";
import { BLANK } from "../../student/assignment/format";
import { drawn } from "../../student/predictions/useExperiment";
import { draft, gradesClass, replace, titleOf } from "../assignment/draft";
import { SetStep } from "../assignment/SetStep";
import { UndoOffer } from "../undo";
import { gradedBy, isEmpty, isLoaded } from "./book";
import { CollectStep } from "./CollectStep";
import { GradeStep } from "./GradeStep";
import { Keeping } from "./Keeping";
import { failure, isCurrent, results, useResults } from "./results";
import { clearRoom, saveClass, saveWorkbook, unsaved } from "./room";
import { settings } from "./settings";
import { t } from "./strings";
import { takeFiles, waiting } from "./taking";
import "../teacher.css";
import "./class.css";

function Actions() {
  const { perform, busy, notice } = useAction();
  const disabled = busy || waiting.value > 0;
  const clear = () => perform(() => drawn().then(clearRoom));
  const exportAll = () => perform(() => saveWorkbook(isCurrent.value ? results.value : undefined));
  return (
    <div class="row">
      <Button label={t.saveClass()} icon="download" testId="save-class" disabled={disabled} onClick={saveClass} />
      <Button label={t.workbook()} icon="download" testId="save-workbook" disabled={disabled} onClick={exportAll} />
      <Button label={t.clear()} class="quiet" testId="clear" disabled={disabled} onClick={clear} />
      {notice}
    </div>
  );
}

/** The class is graded by another assignment than the one that is open. */
function Apart() {
  const [ours, open] = [gradedBy.value, draft.value];
  return (
    <Notice kind="warning">
      <div class="row" data-testid="apart">
        {t.apart({ title: titleOf(ours), open: titleOf(open) })}
        <Button label={t.reopen()} testId="reopen" onClick={() => replace(ours)} />
        <Button label={t.gradeByOpen()} testId="grade-by-open" onClick={() => replace(open, { forClass: true })} />
      </div>
    </Notice>
  );
}

function Gradebook({ grading }: { grading: boolean }) {
  useResults();
  return (
    <>
      {(!grading || isEmpty.value) && <Keeping />}
      {failure.value !== undefined && <ErrorNotice error={failure.value} />}
      {grading ? <GradeStep /> : <CollectStep />}
    </>
  );
}

export function ClassPage() {
  const [asked, linked] = [settings.step.value, settings.lessons.value];
  const step = asked === "rubric" ? "set" : asked;
  useLayoutEffect(() => {
    if (linked.length === 0) return;
    if (String(linked) !== String(draft.value.lessons)) replace({ ...BLANK, lessons: linked });
    settings.lessons.value = [];
  }, [linked]);
  const { title } = step === "set" || isEmpty.value ? draft.value : gradedBy.value;
  const state = step === "set" ? "idle" : !isCurrent.value ? "running" : failure.value ? "failed" : "done";
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a short cut for the button
    <div
      class="home class-page stack"
      data-testid="class"
      data-state={state}
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        settings.step.value = "collect";
        takeFiles(event.dataTransfer.files);
      }}
    >
      <header class="spread">
        <h1>{title || t.title()}</h1>
        {!isEmpty.value && <Actions />}
      </header>
      <Tabs
        label={t.step()}
        value={step}
        options={(["set", "collect", "grade"] as const).map((name) => [name, t[name]()])}
        onChange={(next) => (settings.step.value = next)}
      >
        {step !== "grade" && !isEmpty.value && !gradesClass.value && <Apart />}
        {step === "set" && gradesClass.value && <Notice>{t.follows()}</Notice>}
        {isLoaded.value && step === "set" && <SetStep atRubric={asked === "rubric"} />}
        {isLoaded.value && step !== "set" && <Gradebook grading={step === "grade"} />}
      </Tabs>
      <div class="class-corner">
        {unsaved.value && (
          <Notice kind="warning">
            {t.unsaved()} <Button label={t.saveClass()} class="primary" testId="unsaved" onClick={saveClass} />
          </Notice>
        )}
        <UndoOffer />
      </div>
    </div>
  );
}
