/** The forecast lab: its settings and its own tabs, in the frame that both labs share. */
import { useLayoutEffect } from "preact/hooks";
import { Bench } from "../../lab/Bench";
import { usePicker } from "../../lab/data/usePicker";
import { useJobs } from "../../lab/jobs";
import { RunList } from "../../lab/RunList";
import { UsePanel } from "../../lab/UsePanel";
import { useCall } from "../../platform/python/hooks";
import { refusalOf } from "../../platform/ui/refusals";
import { Answers } from "./Answers";
import { Comparing } from "./ComparePanel";
import { DataPanel } from "./DataPanel";
import { said } from "./describe";
import { FuturePanel } from "./FuturePanel";
import { lab } from "./lab";
import { Recipe } from "./OwnData";
import { ErrorsPanel, NoResult, ResultPanel } from "./ResultPanels";
import { RunFiles } from "./RunFiles";
import { SettingsSide } from "./SettingsSide";
import { adoptQuestion, chosenQuestion, chosenSettings } from "./settings";
import { TABS, t } from "./strings";
import { work } from "./workspace";
import "./forecast.css";

type Props = {
  /** The tab to show until the student picks one. */
  opening?: keyof typeof TABS;
  /** On a page of its own, with no lesson around it. */
  alone?: boolean;
};

export function Workbench({ opening, alone }: Props) {
  const [jobs, picker] = [useJobs(lab), usePicker(lab, "data.understand")];
  const [data, chosen, question] = [work.restored.value && work.dataset.value, work.chosen.value, chosenQuestion()];
  const plan = useCall("forecast.plan", data ? { ...data, settings: chosenSettings() } : null);
  const steps = useCall("forecast.future.steps", data && question ? { ...data, question } : null);
  const planned = plan.state === "done" ? plan.data : undefined;
  // A run that comes with a notebook brings its question into empty boxes.
  useLayoutEffect(() => void (chosen?.question && !question && adoptQuestion(chosen.question)), [chosen?.id]);

  const run = jobs.busy && jobs.kind === "train" ? undefined : chosen;
  const ofRun = (Panel: typeof ErrorsPanel) =>
    run?.view ? <Panel run={run} view={run.view} /> : <NoResult jobs={jobs} plan={planned} />;
  // A loaded model can be scored on data that is too short to train on.
  const isLoaded = chosen?.view && !chosen.history;

  return (
    <Bench
      {...{ lab, jobs, opening }}
      title={alone ? t.ownData() : t.labTitle()}
      tabs={TABS}
      panels={{
        data: (
          <>
            <Recipe offered={alone} />
            <DataPanel picker={picker} />
          </>
        ),
        result: ofRun(ResultPanel),
        future: (
          <FuturePanel
            {...{ run, jobs, steps }}
            axis={chosen?.view?.axis ?? plan.data?.axis}
            blocked={picker.unsettled}
          />
        ),
        compare: <Comparing jobs={jobs} plan={plan.data} ready={Boolean(planned) && !picker.unsettled} />,
        errors: ofRun(ErrorsPanel),
        use: <UsePanel lab={lab}>{(inUse) => <Answers {...inUse} jobs={jobs} />}</UsePanel>,
        records: <RunList lab={lab}>{chosen && <RunFiles run={chosen} jobs={jobs} />}</RunList>,
      }}
      watching={["errors", "future"]}
      reading={{ ...plan, state: plan.state === "failed" && isLoaded ? "done" : plan.state }}
      unsettled={picker.unsettled}
      alwaysPredicts={alone}
      notice={refusalOf(plan)}
      status={chosen?.view && said(chosen.view.summary.findings)[0]}
    >
      <SettingsSide plan={plan} />
    </Bench>
  );
}
