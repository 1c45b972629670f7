/** Set, collect, grade. */
import { useLayoutEffect } from "preact/hooks";
import { SaveButton, useAction } from "../../platform/ui/actions";
import { ErrorNotice } from "../../platform/ui/Figure";
import { Tabs } from "../../platform/ui/Tabs";
import { BLANK } from "../../student/assignment/format";
import { draft, replace } from "../assignment/draft";
import { SetStep } from "../assignment/SetStep";
import { UndoOffer } from "../undo";
import { CollectStep } from "./CollectStep";
import { GradeStep } from "./GradeStep";
import { failure, isCurrent, results, useResults } from "./results";
import { clearRoom, isEmpty, saveClass, saveWorkbook, takeFiles, unsaved, waiting } from "./room";
import { settings } from "./settings";
import { t } from "./strings";
import "../teacher.css";
import "./class.css";

function Actions() {
  const { perform, busy, notice } = useAction();
  const reading = waiting.value > 0;
  if (isEmpty.value) return null;
  return (
    <div class="row">
      <span class="hint" data-testid="unsaved">
        {unsaved.value && t.unsaved()}
      </span>
      <SaveButton
        primary={unsaved.value}
        label={t.saveClass()}
        testId="save-class"
        disabled={reading}
        onClick={saveClass}
      />
      <SaveButton
        label={t.workbook()}
        testId="save-workbook"
        disabled={busy || reading}
        onClick={() => perform(() => saveWorkbook(isCurrent.value ? results.value : undefined))}
      />
      <button type="button" class="quiet" data-testid="clear" disabled={reading} onClick={clearRoom}>
        {t.clear()}
      </button>
      {notice}
    </div>
  );
}

function Gradebook({ grading }: { grading: boolean }) {
  useResults();
  return (
    <>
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
      <header class="class-line">
        <h1>{draft.value.title || t.title()}</h1>
        <Actions />
      </header>
      <Tabs
        label={t.step()}
        value={step}
        options={(["set", "collect", "grade"] as const).map((name) => [name, t[name]()])}
        onChange={(next) => (settings.step.value = next)}
      >
        {step === "set" ? <SetStep atRubric={asked === "rubric"} /> : <Gradebook grading={step === "grade"} />}
      </Tabs>
      <UndoOffer />
    </div>
  );
}
