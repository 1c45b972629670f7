/** A trained model's forecasts on new data, with its scores on the values that are there. */
import type { Choices, DataSource, ScoredForecast } from "../../generated/labs";
import { withChoices } from "../../lab/data/dataset";
import { Problem } from "../../lab/data/Problem";
import { t as words } from "../../lab/strings";
import type { InUse } from "../../lab/UsePanel";
import { useCall } from "../../platform/python/hooks";
import { Button } from "../../platform/ui/Button";
import { refusalOf } from "../../platform/ui/refusals";
import type { ForecastJobs } from "./lab";
import { Question } from "./Question";
import { Outcome } from "./ResultPanels";
import { SaveCsv } from "./SaveCsv";
import { chosenQuestion, settings } from "./settings";
import { t } from "./strings";
import { runArgs, work } from "./workspace";

export function Answers({ model, dataset, jobs }: InUse<DataSource> & { jobs: ForecastJobs }) {
  const answer = useCall("forecast.use", dataset ? { ...dataset, model, question: chosenQuestion() } : null);
  const open = useCall("forecast.open_question", dataset && answer.state === "failed" ? { ...dataset, model } : null);
  if (!dataset) return null;
  if (answer.state === "failed" && open.state === "done" && open.data) {
    const settle = (change: Choices) => work.use({ dataset: withChoices(dataset, change) });
    return (
      <Problem
        problem={open.data}
        name={work.title({ ...dataset, file: "" })}
        choices={dataset.source.choices}
        onChoose={settle}
      />
    );
  }
  const made = answer.state === "done" ? answer.data : undefined;
  async function keep(run: ScoredForecast, given: NonNullable<typeof dataset>) {
    work.open(given);
    await work.addRun(run, given);
    if (work.chosen.value) work.adopt(work.chosen.value);
    settings.tab.value = "result";
  }
  return (
    <div class="stack" data-testid="answers">
      <Question axis={answer.data?.view.axis} view={made?.view} />
      {made ? (
        <>
          {made.view.summary.findings.some(({ code }) => code === "forecast.own_data") && (
            <p class="hint">{t.asSaved()}</p>
          )}
          <Outcome run={made} leads="future" />
          <div class="row">
            <SaveCsv jobs={jobs} args={runArgs(made, dataset.data)} name="gatelab-predictions" />
            <Button label={words.keepAsRun()} testId="keep-as-run" onClick={() => keep(made, dataset)} />
          </div>
        </>
      ) : (
        refusalOf(answer) || <p class="bench-empty">{t.working()}</p>
      )}
    </div>
  );
}
