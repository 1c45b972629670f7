/** Where a student writes a report: a box for each written part, the sheet as it will look, its files, and handing in. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Report, WrittenBlock } from "../../generated/labs";
import { SaveButton, useAction } from "../../platform/ui/actions";
import { Button } from "../../platform/ui/Button";
import { TextField } from "../../platform/ui/inputs";
import { StudentFields } from "../../student/notebook/StudentFields";
import { student } from "../../student/notebook/student";
import { HandIn } from "../../student/notebook/Transfer";
import { printReport, saveHtml, saveWord } from "./files";
import { filled } from "./kept";
import { ReportView } from "./ReportView";
import { isBlank, writtenIn } from "./report";
import { t } from "./strings";

const MOST_CHARACTERS = 20_000;

type FieldProps = { block: WrittenBlock; onWrite(name: string, text: string): void; rows: number };

export function WrittenField({ block, onWrite, rows }: FieldProps) {
  return (
    <div class="report-field">
      <TextField
        name={`note-${block.name}`}
        label={`${block.label}: ${block.prompt}`}
        value={block.text}
        rows={rows > 1 ? rows : undefined}
        limit={MOST_CHARACTERS}
        onChange={(text) => onWrite(block.name, text)}
      />
      {block.remark && <p class="hint">{block.remark}</p>}
    </div>
  );
}

type Props = {
  /** Figures and facts, with blank written blocks. */
  report: Report;
  notes: Record<string, string>;
  onWrite(name: string, text: string): void;
  /** Put the report in the notebook now: it is about to be saved or handed in. */
  onKeep(): void;
  /** Why it cannot be saved or handed in yet. */
  incomplete?: ComponentChildren;
};

export function ReportDesk({ report: figures, notes, onWrite, onKeep, incomplete }: Props) {
  const { perform, busy, notice } = useAction();
  const handingIn = useSignal(false);
  const report = useMemo(() => filled(figures, notes), [figures, notes, student.value]);
  const written = writtenIn(report);
  const blank = written.filter((block) => isBlank(block) && !block.optional).map((block) => block.label);
  const disabled = busy || Boolean(incomplete);
  const send = (how: (report: Report) => unknown) => () => {
    onKeep();
    perform(() => how(report));
  };
  return (
    <>
      <div class="row">
        <Button
          label={t.handIn()}
          class="primary"
          testId="to-hand-in"
          aria-expanded={handingIn.value}
          disabled={disabled}
          onClick={send(() => (handingIn.value = !handingIn.value))}
        />
        <SaveButton label={t.word()} testId="save-word" disabled={disabled} onClick={send(saveWord)} />
        <Button label={t.print()} testId="print-report" disabled={disabled} onClick={send(printReport)} />
        <SaveButton label={t.html()} testId="save-html" disabled={disabled} onClick={send(saveHtml)} />
        <p
          class={`report-blanks ${incomplete || blank.length > 0 ? "tone-warning" : "tone-good"}`}
          data-testid={incomplete ? "report-incomplete" : "blank-sections"}
          data-value={blank.length}
          role="status"
        >
          {incomplete || (blank.length > 0 ? t.blank({ labels: blank.join(", ") }) : t.complete())}
        </p>
      </div>
      {notice}
      {handingIn.value && !incomplete && <HandIn />}
      <div class="split report-desk">
        <div class="stack">
          {!handingIn.value && <StudentFields />}
          {written.map((block) => (
            <WrittenField key={block.name} block={block} onWrite={onWrite} rows={block.name === "origin" ? 1 : 3} />
          ))}
        </div>
        <ReportView report={report} />
      </div>
    </>
  );
}
