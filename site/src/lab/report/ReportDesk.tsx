/** Where a student writes a report: a box for each written block, the report as it will look, and its files. */
import type { ComponentChildren } from "preact";
import type { Report, WrittenBlock } from "../../generated/labs";
import { SaveButton, useAction } from "../../platform/ui/actions";
import { TextField } from "../../platform/ui/inputs";
import { printReport, saveHtml, saveWord } from "./files";
import { ReportView } from "./ReportView";
import { isBlank, writtenIn } from "./report";
import { t } from "./strings";

const MOST_CHARACTERS = 20_000;

type Write = (name: string, text: string) => void;

export function WrittenField({ block, onWrite, rows = 3 }: { block: WrittenBlock; onWrite: Write; rows?: number }) {
  return (
    <div class="report-field">
      <TextField
        name={`note-${block.name}`}
        label={`${block.label}: ${block.prompt}`}
        value={block.text}
        rows={rows > 1 ? rows : undefined}
        limit={MOST_CHARACTERS}
        accept={(text) => text.length <= MOST_CHARACTERS}
        onChange={(text) => onWrite(block.name, text)}
      />
      {block.remark && <p class="hint">{block.remark}</p>}
    </div>
  );
}

/** `children` go above the boxes. */
export function ReportDesk({
  report,
  onWrite,
  children,
}: {
  report: Report;
  onWrite: Write;
  children?: ComponentChildren;
}) {
  const { perform, busy, notice } = useAction();
  const written = writtenIn(report);
  const blank = written.filter((block) => isBlank(block) && !block.optional).map((block) => block.label);
  return (
    <div class="stack">
      <div class="row">
        <SaveButton
          primary
          label={t.word()}
          testId="save-word"
          disabled={busy}
          onClick={() => perform(() => saveWord(report))}
        />
        <button
          type="button"
          data-testid="print-report"
          disabled={busy}
          onClick={() => perform(() => printReport(report))}
        >
          {t.print()}
        </button>
        <SaveButton
          label={t.html()}
          testId="save-html"
          disabled={busy}
          onClick={() => perform(() => saveHtml(report))}
        />
        <p
          class={`report-blanks ${blank.length > 0 ? "tone-warning" : "tone-good"}`}
          data-testid="blank-sections"
          data-value={blank.length}
        >
          {blank.length > 0 ? t.blank({ labels: blank.join(", ") }) : t.complete()}
        </p>
      </div>
      {notice}
      <div class="report-desk">
        <div class="stack">
          {children}
          {written.map((block) => (
            <WrittenField key={block.name} block={block} onWrite={onWrite} rows={block.optional ? 1 : 3} />
          ))}
        </div>
        <ReportView report={report} />
      </div>
    </div>
  );
}
