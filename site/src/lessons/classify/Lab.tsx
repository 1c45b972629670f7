/** The lab: the settings and the Train button on one side, and one view of the work at a time on the other. */
import { useLayoutEffect, useRef } from "preact/hooks";

import { Cover } from "../../lab/report/Cover";
import { useKeptReport } from "../../lab/report/kept";
import { ReportDesk, WrittenField } from "../../lab/report/ReportDesk";
import { isHidden, page } from "../../platform/state/page";
import type { Setting } from "../../platform/state/settings";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { Guarded } from "../../platform/ui/Guarded";
import { JobControls } from "../../platform/ui/JobControls";
import { refusalOf, withoutRefusal } from "../../platform/ui/refusals";
import { Tabs } from "../../platform/ui/Tabs";
import { DataPanel } from "./DataPanel";
import { dataTitle, runTitle, said } from "./describe";
import { Inside } from "./Inside";
import { showExample } from "./InsideInput";
import { useJobs } from "./jobs";
import { ComparePanel, RecordsPanel } from "./RecordsPanel";
import { ResultPanel } from "./ResultPanel";
import { report, reported, reportToKeep, write, written } from "./report";
import { chosenSettings, settings } from "./settings";
import { TABS, t } from "./strings";
import { useLabelledData } from "./useLabelledData";
import { chosen, dataKey, focus, followLinkedSample, predicted, type Summary } from "./workspace";
import "../../platform/ui/bench.css";
import "./classify.css";

type Tab = keyof typeof TABS;

function open(tab: Tab): void {
  settings.tab.value = tab;
}

function Counts({ of }: { of: Setting[] }) {
  return (
    <>
      {of.map((setting) => (
        <Control key={setting.name} setting={setting} compact />
      ))}
    </>
  );
}

function SettingsSide({ sensors }: { sensors: boolean }) {
  const { cell, units, examples, seed, shuffle, rate, steps, window } = settings;
  return (
    <div class="bench-side classify-side">
      <p class="bench-data" data-testid="open-data">
        {dataTitle(focus.value)}
      </p>
      <Control setting={cell} bare />
      <Counts of={[examples, units, ...(sensors || window.value ? [window] : []), seed]} />
      <Control setting={shuffle} />
      {!isHidden(shuffle.name) && <p class="hint">{t.shuffleHint()}</p>}
      <Fold summary={t.more()} open={[rate, steps].some(({ value, fallback }) => value !== fallback)}>
        <div class="bench-side">
          <Counts of={[rate, steps]} />
        </div>
      </Fold>
    </div>
  );
}

function ReportPanel() {
  const run = reported.value;
  return (
    <ReportDesk report={report.value} onWrite={write}>
      <p class="hint">{run ? t.reportOfRun({ run: runTitle(run) }) : t.reportOfNoRun()}</p>
      <Cover />
    </ReportDesk>
  );
}

export function Lab() {
  useLayoutEffect(followLinkedSample, []);
  useKeptReport("classify", reportToKeep);
  const jobs = useJobs();
  const data = useLabelledData(() => open("data"));
  const answered = useRef(false);
  answered.current ||= data.answer.state === "done" || data.answer.state === "failed";
  const run = chosen.value;

  // In the lesson, looking inside is a figure of its own.
  const insideIsTab = page.embed.value || isHidden("figure-inside");
  const tabs = (Object.keys(TABS) as Tab[]).filter((name) =>
    name === "inside" ? insideIsTab : !isHidden(name) && !(name === "data" && isHidden("sample")),
  );
  const wanted = settings.tab.value === "auto" ? (run ? "result" : "data") : settings.tab.value;
  const tab = tabs.includes(wanted) ? wanted : "result";

  function lookAt(example?: Summary["mistakes"][number]) {
    if (example) showExample(example);
    if (insideIsTab) open("inside");
    else document.querySelector('[data-figure="inside"]')?.scrollIntoView({ behavior: "smooth" });
  }
  function train() {
    if (tab !== "inside") open("result");
    jobs.train([chosenSettings()]);
  }
  const panels = {
    data: null,
    result: <ResultPanel jobs={jobs} onLook={lookAt} />,
    inside: <Inside jobs={jobs} />,
    compare: <ComparePanel jobs={jobs} ready={!data.unsettled} />,
    report: <ReportPanel />,
    records: <RecordsPanel onLoaded={() => open("result")} />,
  };
  const asksPrediction = focus.value.file && tab !== "report" && !(dataKey(focus.value) in predicted.value);

  return (
    <Figure
      title={t.labTitle()}
      class="classify"
      sources={[{ ...withoutRefusal(data.answer), waiting: !answered.current }, withoutRefusal(jobs.source)]}
    >
      {answered.current && (
        <div class="bench">
          <div class="bench-main">
            <Tabs label={t.tab()} value={tab} options={tabs.map((name) => [name, TABS[name]()])} onChange={open}>
              {refusalOf(jobs.source)}
              {tabs.includes("data") && <DataPanel data={data} hidden={tab !== "data"} />}
              <Guarded key={tab}>{panels[tab]}</Guarded>
            </Tabs>
          </div>
          <SettingsSide sensors={data.understood?.overview?.kind === "sensors"} />
          <div class="bench-job">
            {asksPrediction && <WrittenField block={written("prediction")} rows={2} onWrite={write} />}
            {data.unsettled && data.isStuck && <p class="hint">{t.settleFirst()}</p>}
          </div>
          <div class="bench-controls">
            <JobControls {...jobs.controls} onStart={train} disabled={data.unsettled} />
          </div>
          <p class="unseen" role="status">
            {run?.summary && !jobs.busy && said(run.summary.findings)[0]}
          </p>
        </div>
      )}
    </Figure>
  );
}
