/** A lab's report tab: the student chooses what the report is about, and writes it. */
import { Button } from "../../platform/ui/Button";
import { Fold } from "../../platform/ui/Fold";
import { Select, Toggle } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import type { Jobs } from "../jobs";
import type { Lab } from "../lab";
import { comparisonTitle, optionsOf, runTitle } from "../names";
import type { Made } from "../workspace";
import { ReportDesk } from "./ReportDesk";
import { reporter, type Subject } from "./reporter";
import { t } from "./strings";

function Chooser({ lab }: { lab: Lab }) {
  const [{ work }, desk] = [lab, reporter(lab)];
  const [subject, main, open] = [desk.subject.value, desk.main.value, work.chosen.value];
  const [runs, comparisons] = [desk.offered.value, work.comparisons.value];
  if (runs.length + comparisons.length === 0) return null;
  const ticked = (part: keyof Subject, id: string, on: boolean): Subject => ({
    ...subject,
    [part]: on ? [...subject[part], id] : subject[part].filter((one) => one !== id),
  });
  const tick = (part: keyof Subject, { id }: Made, label: string) => {
    const onChange = (on: boolean) => desk.choose(ticked(part, id, on));
    return <Toggle key={id} name="reported" value={subject[part].includes(id)} {...{ label, onChange }} />;
  };
  const offer = (testId: string, label: string, next: Subject) => (
    <Button class="bench-back" {...{ testId, label }} onClick={() => desk.choose(next)} />
  );
  // What the student has made on the open data, and might think is in the report.
  function missingComparison() {
    const shown = work.chosenComparison.value;
    if (!shown || subject.comparisons.includes(shown.id)) return null;
    const { id, number } = shown;
    if (!main || work.dataKey(main) === work.dataKey(shown))
      return offer("report-comparison", t.addComparison({ number }), ticked("comparisons", id, true));
    return !open && offer("report-comparison", t.useComparison({ number }), desk.around(undefined));
  }
  const others = runs.filter((run) => run !== main);
  return (
    <div class="row bench-views report-subject" data-testid="report-subject">
      {runs.length > 0 && (
        <Select
          label={t.mainRun()}
          name="reported-run"
          value={main?.id ?? ""}
          options={optionsOf(runs, (run) => runTitle(lab, run), !main && t.noRun())}
          onChange={(id) => id && desk.choose(desk.around(runs.find((run) => run.id === id)))}
        />
      )}
      {open && others.includes(open) && offer("report-open-run", t.useRun({ number: open.number }), desk.around(open))}
      {missingComparison()}
      {others.length + comparisons.length > 0 && (
        <Fold summary={t.alsoReported({ count: subject.runs.slice(1).length + subject.comparisons.length })}>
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
      {main && !jobs.busy && <Button label={t.compute()} testId="score" onClick={() => jobs.complete(main)} />}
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
