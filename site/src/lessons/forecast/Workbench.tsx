/** The lab: the settings and the Train button on one side, and one view of the work at a time on the other. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProjectRun, RunView } from "../../generated/labs";
import { DataPicker } from "../../lab/data/DataPicker";
import { useKeptReport } from "../../lab/report/kept";
import { WrittenField } from "../../lab/report/ReportDesk";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Figure } from "../../platform/ui/Figure";
import { Guarded } from "../../platform/ui/Guarded";
import { JobControls } from "../../platform/ui/JobControls";
import { refusalOf, withoutRefusal } from "../../platform/ui/refusals";
import { Tabs } from "../../platform/ui/Tabs";
import { ComparePanel } from "./ComparePanel";
import { said } from "./describe";
import { FuturePanel } from "./FuturePanel";
import { useCompleteView, useJobs } from "./jobs";
import { Recipe } from "./OwnData";
import { RecordsPanel } from "./RecordsPanel";
import { ReportPanel } from "./ReportPanel";
import { ErrorsPanel, NoResult, ResultPanel } from "./ResultPanels";
import { reported, reportToKeep, written } from "./report";
import { SettingsSide } from "./SettingsSide";
import { chosenQuestion, chosenSettings, settings } from "./settings";
import { TABS, t } from "./strings";
import {
  chosen,
  dataset,
  focus,
  followLinkedSample,
  keepNumbersDistinct,
  openDataset,
  restored,
  viewOf,
  wasTrainedOn,
  write,
} from "./workspace";
import "../../platform/ui/bench.css";
import "./forecast.css";

type Tab = keyof typeof TABS;

const HIDDEN_BY: Partial<Record<Tab, string[]>> = {
  data: ["data", "sample"],
  future: ["future"],
  compare: ["compare"],
  errors: ["errors"],
  report: ["figure-report"],
  records: ["runs"],
};

function open(tab: Tab): void {
  settings.tab.value = tab;
}

type Props = {
  /** The tab to show until the student picks one. */
  opening?: Tab;
  /** On a page of its own, with no lesson around it. */
  alone?: boolean;
};

export function Workbench({ opening, alone }: Props) {
  useLayoutEffect(followLinkedSample, []);
  useLayoutEffect(keepNumbersDistinct, []);
  useKeptReport("forecast", reportToKeep);
  const unsettled = useSignal(false);
  const jobs = useJobs();
  const [data, run, question] = [dataset.value, chosen.value, chosenQuestion()];
  const view = viewOf(run);
  const plan = useCall("forecast.plan", restored.value ? { ...data, settings: chosenSettings() } : null);
  const steps = useCall("forecast.future.steps", restored.value && question ? { ...data, question } : null);
  const answered = useRef(false);
  // A kept result need not wait for Python to read a large file again.
  answered.current ||= plan.state === "done" || plan.state === "failed" || (restored.value && view !== undefined);
  const planned = plan.state === "done" ? plan.data : undefined;

  // A file may be dropped anywhere, and what is asked about it must be in view.
  useLayoutEffect(() => {
    const onDrop = (event: DragEvent) => event.dataTransfer?.files.length && open("data");
    addEventListener("drop", onDrop);
    return () => removeEventListener("drop", onDrop);
  }, []);

  const tabs = (Object.keys(TABS) as Tab[]).filter((name) => !HIDDEN_BY[name]?.some(isHidden));
  const wanted = settings.tab.value === "auto" ? (opening ?? (run ? "result" : "data")) : settings.tab.value;
  const tab = tabs.includes(wanted) ? wanted : "result";
  useCompleteView(jobs, tab === "report" ? reported.value : run, tab === "future" || tab === "report");
  const training = jobs.busy && jobs.kind === "train";

  function train() {
    if (tab !== "errors" && (tab !== "future" || steps.state === "failed")) open("result");
    jobs.train(chosenSettings(), steps.state === "failed" ? undefined : question);
  }
  const ofRun = (Panel: typeof ErrorsPanel) =>
    run && view && !training ? <Panel run={run} view={view} /> : <NoResult jobs={jobs} plan={planned} />;
  const shown: { run?: ProjectRun; view?: RunView } = training ? {} : { run, view };
  const panels = {
    data: null,
    result: ofRun(ResultPanel),
    future: (
      <FuturePanel
        {...shown}
        {...{ jobs, steps, train }}
        axis={view?.axis ?? plan.data?.axis}
        blocked={unsettled.value}
      />
    ),
    compare: (
      <ComparePanel
        jobs={jobs}
        plan={plan.data}
        ready={Boolean(planned) && !unsettled.value}
        onOpened={() => open("result")}
      />
    ),
    errors: ofRun(ErrorsPanel),
    report: <ReportPanel />,
    records: <RecordsPanel jobs={jobs} unsettled={unsettled.value} />,
  };
  const asksPrediction = (alone || data.source.kind === "file") && tab !== "report" && !wasTrainedOn(focus.value);
  // A loaded model can be scored on data that is too short to train on.
  const planning = { ...plan, state: plan.state === "failed" && view && !run?.history ? "done" : plan.state } as const;

  return (
    <Figure
      title={alone ? t.ownData() : t.labTitle()}
      class="forecast"
      sources={[{ ...withoutRefusal(planning), waiting: !answered.current }, withoutRefusal(jobs.source)]}
    >
      {answered.current && (
        <div class="bench">
          <div class="bench-main">
            <Tabs label={t.tab()} value={tab} options={tabs.map((name) => [name, TABS[name]()])} onChange={open}>
              {plan.state !== "failed" || jobs.kind !== "train" ? refusalOf(jobs.source) : null}
              {tabs.includes("data") && (
                <div class="stack" hidden={tab !== "data"}>
                  <Recipe offered={alone} />
                  <DataPicker
                    value={data}
                    onChange={openDataset}
                    onUnsettled={(now) => {
                      unsettled.value = now;
                      if (now) open("data");
                    }}
                  />
                </div>
              )}
              <Guarded key={tab}>{panels[tab]}</Guarded>
            </Tabs>
          </div>
          <SettingsSide plan={plan} />
          <div class="bench-job">
            {asksPrediction && (
              <WrittenField
                block={written("prediction", { prompt: t.predictFirst() })}
                rows={2}
                onWrite={(_, prediction) => write({ prediction })}
              />
            )}
            {refusalOf(plan)}
            {unsettled.value && <p class="hint">{t.settleFirst()}</p>}
          </div>
          <div class="bench-controls">
            <JobControls {...jobs.controls} onStart={train} disabled={unsettled.value} />
          </div>
          <p class="unseen" role="status">
            {view && !jobs.busy && said(view.summary.findings)[0]}
          </p>
        </div>
      )}
    </Figure>
  );
}
