import { useSignal } from "@preact/signals";
import type { ClassResults } from "../../generated/labs";
import { lessons } from "../../lessons";
import { labelOf } from "../../pages/labels";
import { useCall } from "../../platform/python/hooks";
import { SaveButton, useAction } from "../../platform/ui/actions";
import { ErrorNotice } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { tenths } from "../../platform/ui/format";
import { Segments, Toggle } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { t as notebookWords } from "../../student/notebook/strings";
import { Predictions, Slips } from "./Findings";
import { Intake, takeFiles } from "./Intake";
import { clearRoom, received, room, saveClass, saveWorkbook, settings, waiting } from "./room";
import { ScoreTable } from "./ScoreTable";
import { StudentView } from "./StudentView";
import { t } from "./strings";
import "./class.css";

function Counted({ counted }: { counted: string[] }) {
  const toggle = (changed: string) => (on: boolean) => {
    settings.lessons.value = lessons
      .map(({ route }) => route)
      .filter((route) => (route === changed ? on : counted.includes(route)));
  };
  return (
    <Fold
      summary={`${t.counted()}: ${lessons
        .filter(({ route }) => counted.includes(route))
        .map(({ number }) => number)
        .join(", ")}`}
    >
      <div class="class-lessons">
        {lessons.map(({ route }) => (
          <Toggle
            key={route}
            name={`count-${route}`}
            label={labelOf(route)}
            value={counted.includes(route)}
            onChange={toggle(route)}
          />
        ))}
      </div>
    </Fold>
  );
}

function Actions() {
  const { perform, busy, notice } = useAction();
  const clearing = useSignal(false);
  return (
    <>
      <div class="row">
        <SaveButton
          primary
          label={t.workbook()}
          testId="save-workbook"
          disabled={busy || waiting.value > 0}
          onClick={() => perform(saveWorkbook)}
        />
        <SaveButton label={t.saveClass()} testId="save-class" disabled={waiting.value > 0} onClick={saveClass} />
        <button
          type="button"
          class="quiet"
          data-testid="clear"
          onClick={() => {
            clearing.value = true;
          }}
        >
          {t.clear()}
        </button>
      </div>
      {notice}
      {clearing.value && (
        <Notice kind="warning">
          <p>
            {t.clearAsk()} {t.saveHint()}
          </p>
          <div class="row">
            <button
              type="button"
              onClick={() => {
                clearing.value = false;
              }}
            >
              {notebookWords.cancel()}
            </button>
            <button type="button" class="tone-error" data-testid="clear-all" onClick={clearRoom}>
              {t.clear()}
            </button>
          </div>
        </Notice>
      )}
    </>
  );
}

function Results({ results }: { results: ClassResults }) {
  const byQuestion = useSignal(false);
  const opened = useSignal<string | null>(null);
  const open = (key: string | null) => {
    opened.value = key;
  };
  const { students, mean } = results;
  const missing = students.filter(({ work }) => !work);
  const place = students.findIndex(({ key }) => key === opened.value);
  const counted =
    settings.lessons.value.length > 0 ? settings.lessons.value : results.lessons.map(({ route }) => route);
  return (
    <>
      <section class="stack">
        <div class="keeping-line">
          <h2 data-testid="class-summary">
            {t.summary({ count: students.length - missing.length, mean: tenths(mean ?? 0) })}
          </h2>
          <Actions />
        </div>
        {missing.length > 0 && (
          <p data-testid="missing">
            {t.missing({ count: missing.length, names: missing.map(({ name, number }) => name || number).join(", ") })}
          </p>
        )}
        <Counted counted={counted} />
      </section>
      <Slips {...results} />
      <section class="stack">
        <div class="row">
          <Segments
            bare
            label={t.view()}
            value={byQuestion.value}
            onChange={(on) => {
              byQuestion.value = on;
            }}
            options={[
              [false, t.byLesson()],
              [true, t.byQuestion()],
            ]}
          />
          <span class="hint">{t.key()}</span>
        </div>
        <ScoreTable results={results} byQuestion={byQuestion.value} open={open} />
        <p class="hint">{t.saveHint()}</p>
      </section>
      <Predictions {...results} />
      {place >= 0 && <StudentView students={students} place={place} open={open} />}
    </>
  );
}

export function ClassPage() {
  const any = received.value.length > 0;
  // While it is still empty, this loads the class's Python ahead of the first file.
  const { data, state, error } = useCall("classroom.results", waiting.value > 0 ? null : { room: room.value });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a short cut for the button
    <div
      class="home class-page stack"
      data-testid="class"
      data-state={waiting.value > 0 ? "running" : state}
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        takeFiles(event.dataTransfer.files);
      }}
    >
      <div class="stack">
        <h1>{t.title()}</h1>
        <p>{t.lead()}</p>
        <Intake />
        {error !== undefined && <ErrorNotice error={error} />}
      </div>
      {any && data && data.students.length > 0 && <Results results={data} />}
    </div>
  );
}
