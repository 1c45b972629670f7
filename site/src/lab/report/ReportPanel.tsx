/** A lab's report tab: the student chooses what the report is about, and writes it. */
import { Fold } from "../../platform/ui/Fold";
import { Select, Toggle } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import type { Jobs } from "../jobs";
import type { Lab } from "../lab";
import { comparisonTitle, runTitle } from "../names";
import type { Made } from "../workspace";
import { ReportDesk } from "./ReportDesk";
import { reporter, type Subject } from "./reporter";
import { t } from "./strings";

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
  const [{ work }, desk] = [lab, reporter(lab)];
  const [report, main] = [desk.figures.value, desk.main.value];
  const isGrowing = desk.subject.value.comparisons.some((id) => id === jobs.growing);
  const incomplete = (isGrowing || report.about?.complete === false) && (
    <>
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
    </>
  );
  function write(name: string, text: string) {
    work.write(name, text);
    desk.settle();
  }
  return (
    <>
      <Chooser lab={lab} />
      {desk.isCopy.value && <Notice>{t.keptCopy()}</Notice>}
      <ReportDesk {...{ report, incomplete }} notes={work.notes.value} onWrite={write} onKeep={desk.keep} />
    </>
  );
}
