/** Step 1: the teacher writes the assignment and hands it out. */
import { batch } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import limits from "../../generated/limits.json";
import { lessons } from "../../lessons";
import { python, Refused } from "../../platform/python/client";
import { OpenButton, useAction } from "../../platform/ui/actions";
import { Button } from "../../platform/ui/Button";
import { Fold } from "../../platform/ui/Fold";
import { Segments, TextField } from "../../platform/ui/inputs";
import { bytesOf } from "../../student/notebook/file";
import { Passage } from "../Passage";
import { RemoveButton } from "../RemoveButton";
import { undoably } from "../undo";
import { Delivery } from "./Delivery";
import { data, draft, edit, newName, replace, saveDraft, startAnother } from "./draft";
import { LessonChoice } from "./LessonChoice";

import { RubricEditor } from "./RubricEditor";
import { t } from "./strings";

const MOST_QUESTIONS = 10;
const REPORTS = ["forecast", "classify", "cell"] as const;

async function openDraft(file: File): Promise<void> {
  const found = await python.call("classroom.read", { content: await bytesOf(file), source: file.name });
  if (found.book.assignment) return replace(found.book.assignment, { file: found.data });
  throw new Refused(found.rejected[0]?.why ?? { code: "teacher.not_assignment", values: {} });
}

async function attach(file: File): Promise<void> {
  const limit = limits.teacher.data_megabytes.max;
  if (file.size > limit * 1e6) throw new Refused({ code: "stored.too_large", values: { limit } });
  const encoded = await python.call("teacher.data_file", { content: await bytesOf(file) });
  batch(() => {
    data.value = encoded;
    edit({ file: file.name });
  });
}

function Questions() {
  const { questions } = draft.value;
  const add = () => edit({ questions: [...questions, { id: newName(), ask: "" }] });
  return (
    <fieldset class="teacher-checks teacher-questions">
      <legend>{t.questions()}</legend>
      {questions.map(({ id, ask }, index) => {
        const name = t.question({ number: index + 1 });
        const reword = (ask: string) =>
          edit({ questions: questions.map((one) => (one.id === id ? { id, ask } : one)) });
        const drop = () => edit({ questions: questions.filter((one) => one.id !== id) });
        return (
          <div key={id} class="teacher-removable">
            <TextField bare label={name} rows={2} value={ask} onChange={reword} limit={1000} />
            <RemoveButton name={name} onClick={() => undoably(t.removed({ name }), [draft], drop)} />
          </div>
        );
      })}
      <div class="row">
        <Button
          label={t.addQuestion()}
          testId="add-question"
          disabled={questions.length >= MOST_QUESTIONS}
          onClick={add}
        />
      </div>
    </fieldset>
  );
}

function Project() {
  const { report, file } = draft.value;
  const { perform, busy, notice } = useAction();
  const detach = () => {
    data.value = "";
    edit({ file: "" });
  };
  return (
    <fieldset class="teacher-checks">
      <legend>{t.project()}</legend>
      <Segments<typeof report>
        label={t.report()}
        value={report}
        onChange={(report) => edit({ report })}
        options={[["", t.noReport()], ...REPORTS.map((lab): [typeof lab, string] => [lab, t[lab]()])]}
      />
      <OpenButton
        label={t.chooseData()}
        testId="data-file"
        accept=""
        disabled={busy}
        onFile={(one) => perform(() => attach(one))}
      />
      {file && (
        <span class="row" data-testid="attached">
          {file}
          <RemoveButton name={file} onClick={() => undoably(t.removed({ name: file }), [draft, data], detach)} />
        </span>
      )}
      {notice}
    </fieldset>
  );
}

export function SetStep({ atRubric }: { atRubric: boolean }) {
  const { due, lessons: chosen } = draft.value;
  const { perform, busy, notice } = useAction();
  const rubric = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (atRubric && setTimeout(() => rubric.current?.scrollIntoView())), []);
  const text = (name: "title" | "instructions", limit: number, rows?: number) => (
    <TextField
      {...{ name, limit, rows }}
      label={t[name]()}
      value={draft.value[name]}
      onChange={(typed) => edit({ [name]: typed })}
    />
  );
  const minutes = lessons.reduce((sum, one) => sum + (chosen.includes(one.route) ? one.minutes : 0), 0);
  return (
    <>
      <div class="row">
        <Button icon="download" label={t.save()} testId="save-assignment" onClick={saveDraft} />
        <OpenButton
          label={t.open()}
          testId="assignment-file"
          disabled={busy}
          onFile={(one) => perform(() => openDraft(one))}
        />
        <Button label={t.fresh()} testId="new-assignment" onClick={startAnother} />
      </div>
      {notice}
      <div class="class-columns class-set">
        <div class="stack">
          <div class="row class-title">
            {text("title", 100)}
            <label class="field">
              <span class="field-label">{t.due()}</span>
              <input
                type="date"
                name="due"
                max="2099-12-31"
                value={due}
                onChange={({ currentTarget }) => currentTarget.validity.valid && edit({ due: currentTarget.value })}
              />
            </label>
          </div>
          {text("instructions", 4000, 3)}
          <LessonChoice {...{ chosen }} />
          {chosen.length > 0 && <p class="hint">{t.weighing({ count: chosen.length, minutes })}</p>}
          <Questions />
          <Project />
        </div>
        <Delivery />
      </div>
      <div ref={rubric} class="stack">
        <Fold summary={t.rubric()} open={atRubric}>
          <RubricEditor />
        </Fold>
        <Fold summary={t.examples()}>
          <Passage name="examples" />
        </Fold>
      </div>
    </>
  );
}
