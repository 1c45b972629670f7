/** Where a student writes a report: what it is about, a box for each written part, the sheet, and handing it in. */
import type { WrittenBlock } from "../../generated/labs";
import { href } from "../../platform/state/page";
import { SaveButton, useAction } from "../../platform/ui/actions";
import { Fold } from "../../platform/ui/Fold";
import { Select, TextField, Toggle } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { LONGEST_NAME, student } from "../../student/notebook/student";
import type { Jobs } from "../jobs";
import type { Lab } from "../lab";
import { comparisonTitle, runTitle } from "../names";
import type { Made } from "../workspace";
import { printReport, saveHtml, saveWord } from "./files";
import { ReportView } from "./ReportView";
import { isBlank, writtenIn } from "./report";
import { reporter, type Subject } from "./reporter";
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
        accept={(text) => text.length <= MOST_CHARACTERS}
        onChange={(text) => onWrite(block.name, text)}
      />
      {block.remark && <p class="hint">{block.remark}</p>}
    </div>
  );
}

/** The name and number are the notebook's own. */
function Cover() {
  const field = (name: "name" | "number", label: string) => (
    <TextField
      name={`student-${name}`}
      label={label}
      value={student.value[name]}
      limit={LONGEST_NAME}
      accept={(text) => text.length <= LONGEST_NAME}
      onChange={(text) => (student.value = { ...student.value, [name]: text })}
    />
  );
  return (
    <div class="bench-cover">
      {field("number", t.studentNumber())}
      {field("name", t.studentName())}
    </div>
  );
}

function Chooser({ lab }: { lab: Lab }) {
  const [{ work }, desk] = [lab, reporter(lab)];
  const [subject, main, open] = [desk.subject.value, desk.main.value, work.chosen.value];
  const [runs, comparisons] = [desk.offered.value, work.comparisons.value];
  if (runs.length + comparisons.length === 0) return null;
  const tick = (part: keyof Subject, { id }: Made, label: string) => (
    <Toggle
      key={id}
      name="reported"
      label={label}
      value={subject[part].includes(id)}
      onChange={(on) =>
        desk.choose({ ...subject, [part]: on ? [...subject[part], id] : subject[part].filter((one) => one !== id) })
      }
    />
  );
  const others = runs.filter((run) => run !== main);
  const count = subject.runs.slice(1).length + subject.comparisons.length;
  // What the student has made on the open data, and might think is in the report.
  const missing = work.comparisons.value.findLast(
    (one) => one === work.chosenComparison.value && !subject.comparisons.includes(one.id),
  );
  const isElsewhere = missing && main && work.dataKey(main) !== work.dataKey(missing);
  return (
    <div class="row bench-views report-subject" data-testid="report-subject">
      {runs.length > 0 && (
        <Select
          label={t.mainRun()}
          name="reported-run"
          value={main?.id ?? ""}
          options={[
            ...(main ? [] : [["", t.noRun()] as [string, string]]),
            ...runs.map((run): [string, string] => [run.id, runTitle(lab, run)]),
          ]}
          onChange={(id) => id && desk.choose(desk.around(runs.find((run) => run.id === id)))}
        />
      )}
      {open && open !== main && runs.includes(open) && (
        <button
          type="button"
          class="bench-back"
          data-testid="report-open-run"
          onClick={() => desk.choose(desk.around(open))}
        >
          {t.useRun({ number: open.number })}
        </button>
      )}
      {missing && !(isElsewhere && open) && (
        <button
          type="button"
          class="bench-back"
          data-testid="report-comparison"
          onClick={() =>
            desk.choose(
              isElsewhere ? desk.around(undefined) : { ...subject, comparisons: [...subject.comparisons, missing.id] },
            )
          }
        >
          {(isElsewhere ? t.useComparison : t.addComparison)({ number: missing.number })}
        </button>
      )}
      {others.length + comparisons.length > 0 && (
        <Fold summary={t.alsoReported({ count })}>
          <div class="stack">
            {comparisons.map((one) => tick("comparisons", one, comparisonTitle(lab, one)))}
            {others.map((run) => tick("runs", run, runTitle(lab, run)))}
          </div>
        </Fold>
      )}
    </div>
  );
}

export function ReportPanel({ lab, jobs }: { lab: Lab; jobs: Jobs }) {
  const desk = reporter(lab);
  const { perform, busy, notice } = useAction();
  const [report, main] = [desk.report.value, desk.main.value];
  const written = writtenIn(report);
  const blank = written.filter((block) => isBlank(block) && !block.optional).map((block) => block.label);
  const isGrowing =
    jobs.busy &&
    jobs.kind === "compare" &&
    desk.subject.value.comparisons.includes(lab.work.focus.value.comparison ?? "");
  const complete = (report.about?.complete ?? true) && !isGrowing;
  const disabled = busy || !complete;
  const send = (how: typeof saveWord) => () => {
    desk.keep();
    perform(() => how(report));
  };
  function write(name: string, text: string) {
    lab.work.write(name, text);
    desk.settle();
  }
  return (
    <>
      <Chooser lab={lab} />
      {desk.isCopy.value && <Notice>{t.keptCopy()}</Notice>}
      <div class="row">
        <a
          class="button primary"
          data-testid="to-hand-in"
          href={href("notebook")}
          hidden={!complete}
          onClick={desk.keep}
        >
          {t.handIn()}
        </a>
        <SaveButton label={t.word()} testId="save-word" disabled={disabled} onClick={send(saveWord)} />
        <button type="button" data-testid="print-report" disabled={disabled} onClick={send(printReport)}>
          {t.print()}
        </button>
        <SaveButton label={t.html()} testId="save-html" disabled={disabled} onClick={send(saveHtml)} />
        {complete ? (
          <p
            class={`report-blanks ${blank.length > 0 ? "tone-warning" : "tone-good"}`}
            data-testid="blank-sections"
            data-value={blank.length}
          >
            {blank.length > 0 ? t.blank({ labels: blank.join(", ") }) : t.complete()}
          </p>
        ) : (
          <p class="report-blanks tone-warning" data-testid="report-incomplete" role="status">
            {jobs.busy ? t.computing() : main ? t.uncomputed() : t.noResults()}{" "}
            {main && !jobs.busy && (
              <button
                type="button"
                data-testid="score"
                onClick={() => jobs.perform("complete", async (job) => lab.complete?.(job, main))}
              >
                {t.compute()}
              </button>
            )}
          </p>
        )}
      </div>
      {notice}
      <div class="report-desk">
        <div class="stack">
          <Cover />
          {written.map((block) => (
            <WrittenField key={block.name} block={block} onWrite={write} rows={block.name === "origin" ? 1 : 3} />
          ))}
        </div>
        <ReportView report={report} />
      </div>
    </>
  );
}
