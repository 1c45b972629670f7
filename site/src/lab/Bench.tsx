/** A lab's frame: the settings and the Train button on one side, and one view of the work at a time on the other. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Source } from "../platform/python/hooks";
import { isHidden } from "../platform/state/page";
import type { Phrase } from "../platform/state/words";
import { Button } from "../platform/ui/Button";
import { Figure } from "../platform/ui/Figure";
import { Guarded } from "../platform/ui/Guarded";
import { JobControls } from "../platform/ui/JobControls";
import { refusalOf, withoutRefusal } from "../platform/ui/refusals";
import { Tabs } from "../platform/ui/Tabs";
import type { Jobs } from "./jobs";
import type { Lab } from "./lab";
import { WrittenField } from "./report/ReportDesk";
import { ReportPanel } from "./report/ReportPanel";
import { reporter, written } from "./report/reporter";
import { t } from "./strings";
import { Undo } from "./Undo";
import type { Run } from "./workspace";
import "./bench.css";

/** Other names that `hide=` knows a tab by. */
const HIDDEN_BY: Record<string, string> = { data: "sample", report: "figure-report", records: "runs" };

type Props = {
  lab: Lab;
  jobs: Jobs;
  title: string;
  /** Every tab in order. One without a panel is left out, and the report's is made here. */
  tabs: Record<string, Phrase>;
  panels: Record<string, ComponentChildren>;
  /** The tab to show until the student picks one. */
  opening?: string;
  /** The tabs that stay open when Train is pressed. Any other gives way to the result. */
  watching?: string[];
  /** The call that the lab waits for before it first shows. */
  reading: Source;
  /** True while other data than the open data is on show, waiting for an answer or a correction. */
  unsettled: boolean;
  /** Asks for a prediction on a sample too. */
  alwaysPredicts?: boolean;
  /** Stands over the Train button. */
  notice?: ComponentChildren;
  /** The result in a sentence, for a screen reader. */
  status?: string;
  /** The settings. */
  children: ComponentChildren;
};

/** Computes what a run lacks, once for each tab. After Stop, it waits to be asked. */
function useCompleted(lab: Lab, jobs: Jobs, run: Run | undefined, tab: string): void {
  const tried = useRef("");
  const lacking = run && lab.work.restored.value && lab.lacks(run) ? run : undefined;
  useLayoutEffect(() => {
    if (!lacking || !lab.complete || jobs.busy || tried.current === `${lacking.id} ${tab}`) return;
    tried.current = `${lacking.id} ${tab}`;
    jobs.complete(lacking);
  });
}

export function Bench({ lab, jobs, panels, reading, unsettled, children, ...props }: Props) {
  const { work } = lab;
  const [setting, focus, run] = [work.options.settings.tab, work.focus.value, work.chosen.value];
  const all: typeof panels = { ...panels, report: <ReportPanel lab={lab} jobs={jobs} /> };
  const tabs = Object.keys(props.tabs).filter(
    (name) => name === "result" || (all[name] && !isHidden(name) && !isHidden(HIDDEN_BY[name] ?? name)),
  );
  const wanted = setting.value === "auto" ? (props.opening ?? (run ? "result" : "data")) : setting.value;
  const tab = tabs.includes(wanted) ? wanted : "result";
  useCompleted(lab, jobs, tab === "report" ? reporter(lab).main.value : run, tab);

  // A kept result need not wait for Python to read a large file again.
  const shows = useRef(false);
  shows.current ||=
    reading.state === "done" || reading.state === "failed" || (work.restored.value && jobs.source.state === "done");

  function open(name: string) {
    setting.value = name;
    if (name === "report") reporter(lab).settle();
  }
  function train() {
    if (!props.watching?.includes(tab)) open("result");
    jobs.perform("train", lab.train);
  }
  const asksPrediction = (props.alwaysPredicts || focus.file) && tab !== "report" && !work.wasTrainedOn(focus);
  const prediction = written(lab, "prediction", { prompt: t.predictFirst(), text: work.notes.value.prediction ?? "" });
  const earlier = focus.earlier && work.has(focus.earlier) && focus.earlier;
  // The same refusal, as of a window that is too long, is told once.
  const isTold = props.notice && jobs.kind === "train";

  return (
    <Figure
      title={props.title}
      class={work.options.name}
      sources={[{ ...withoutRefusal(reading), waiting: !shows.current }, withoutRefusal(jobs.source)]}
    >
      {shows.current && (
        <div class="bench">
          <div class="bench-main">
            <Tabs label={t.tab()} value={tab} options={tabs.map((name) => [name, props.tabs[name]()])} onChange={open}>
              {!isTold && refusalOf(jobs.source)}
              <Undo work={work} />
              {/* It stays mounted, to catch a file that is dropped anywhere. */}
              {tabs.includes("data") && (
                <div class="stack" hidden={tab !== "data"}>
                  {all.data}
                </div>
              )}
              {tab !== "data" && <Guarded key={tab}>{all[tab]}</Guarded>}
            </Tabs>
          </div>
          <div class="bench-side">
            <p class="bench-data" data-testid="open-data">
              {work.title(focus)}
            </p>
            {earlier && (
              <Button
                label={t.backTo({ name: work.title(earlier) })}
                class="bench-back"
                testId="earlier-data"
                onClick={() => work.open(work.datasetOf(earlier))}
              />
            )}
            {children}
          </div>
          <div class="bench-job">
            {asksPrediction && (
              <WrittenField block={prediction} onWrite={(name, text) => work.write(name, text)} rows={2} />
            )}
            {props.notice}
            {unsettled && <p class="hint">{t.settleFirst()}</p>}
          </div>
          <div class="bench-controls">
            <JobControls {...jobs.controls} onStart={train} disabled={unsettled} />
          </div>
          <p class="unseen" role="status">
            {!jobs.busy && props.status}
          </p>
        </div>
      )}
    </Figure>
  );
}
