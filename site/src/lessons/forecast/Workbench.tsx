/** The forecast lab: its settings and its own tabs, in the frame that both labs share. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Bench } from "../../lab/Bench";
import { SeriesPanel } from "../../lab/data/SeriesPanel";
import { usePicker } from "../../lab/data/usePicker";
import { useJobs } from "../../lab/jobs";
import { RunList } from "../../lab/RunList";
import { UsePanel } from "../../lab/UsePanel";
import { useCall } from "../../platform/python/hooks";
import { href, page } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { refusalOf } from "../../platform/ui/refusals";
import { Answers } from "./Answers";
import { Comparing } from "./ComparePanel";
import { said } from "./describe";
import { ErrorsPanel, LookPanel } from "./LookPanels";
import { ask, lab } from "./lab";
import { Recipe, RecipeOffer, useRecipeStart } from "./OwnData";
import { Question } from "./Question";
import { Heading, NoResult, Outcome } from "./ResultPanels";
import { SaveCsv } from "./SaveCsv";
import { SettingsSide } from "./SettingsSide";
import { adoptQuestion, chosenQuestion, chosenSettings, settings } from "./settings";
import { TABS, t } from "./strings";
import { isScored, runArgs, work } from "./workspace";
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

  useRecipeStart(jobs, planned);

  // The lesson shows just its result. Whoever reaches for more, by a link, a file or a report, gets the whole bench.
  const isWhole = useRef(false);
  isWhole.current ||= Boolean(alone || opening || page.embed.value || work.focus.value.file);
  isWhole.current ||= !["auto", "result"].includes(settings.tab.value) || Object.values(work.notes.value).some(Boolean);
  const brief = !isWhole.current;

  const run = jobs.busy && jobs.kind === "train" ? undefined : chosen;
  const view = run?.view;
  const waiting = <NoResult jobs={jobs} plan={planned} />;
  const isAnswered = view && JSON.stringify(question) === JSON.stringify(run?.question);
  // A loaded model can be scored on data that is too short to train on.
  const isLoaded = chosen?.view && !chosen.history;
  const csv = chosen && <SaveCsv jobs={jobs} args={runArgs(chosen)} name={`gatelab-predictions-${chosen.number}`} />;

  const result = (
    <>
      {alone && <RecipeOffer />}
      {!brief && (
        <Question axis={chosen?.view?.axis ?? plan.data?.axis} view={view} steps={steps} onAsk={() => ask(jobs, run)}>
          <Button
            type="submit"
            label={run ? t.lookAhead() : t.trainAndLook()}
            class={isAnswered || !question ? "" : "primary"}
            testId="look-ahead"
            disabled={jobs.busy || picker.unsettled || steps.state === "failed"}
          />
        </Question>
      )}
      {isScored(run) ? (
        <>
          <Heading run={run} />
          <Outcome run={run} leads={run.question && settings.view.value === "auto" ? "future" : "test"} />
        </>
      ) : (
        waiting
      )}
    </>
  );

  return (
    <Bench
      {...{ lab, jobs }}
      opening={brief ? "result" : opening}
      title={alone ? t.ownData() : t.labTitle()}
      tabs={brief ? { data: TABS.data, result: TABS.result } : TABS}
      panels={{
        data: (
          <>
            {(alone || settings.recipe.value !== "none") && <Recipe />}
            <SeriesPanel lab={lab} picker={picker} />
          </>
        ),
        look: <LookPanel />,
        result,
        compare: (
          <>
            {alone && <RecipeOffer />}
            <Comparing jobs={jobs} plan={plan.data} ready={Boolean(planned) && !picker.unsettled} />
          </>
        ),
        errors: isScored(run) ? <ErrorsPanel key={run.id} run={run} /> : waiting,
        use: <UsePanel lab={lab}>{(inUse) => <Answers {...inUse} jobs={jobs} />}</UsePanel>,
        records: <RunList {...{ lab, jobs }}>{csv}</RunList>,
      }}
      watching={["errors"]}
      reading={{ ...plan, state: plan.state === "failed" && isLoaded ? "done" : plan.state }}
      unsettled={picker.unsettled}
      alwaysPredicts={alone}
      notice={refusalOf(plan)}
      status={chosen?.view && said(chosen.view.story).join(" ")}
    >
      <SettingsSide plan={plan} brief={brief} />
      {brief && (
        <a class="hint" href={href("workbench")}>
          {t.toWorkbench()}
        </a>
      )}
    </Bench>
  );
}
