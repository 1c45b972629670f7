/** A trained model's forecasts on new data, with its scores on the values that are there. */
import type { DataSource } from "../../generated/labs";
import { BlockChart, BlockTable } from "../../lab/report/BlockViews";
import { t as words } from "../../lab/strings";
import type { InUse } from "../../lab/UsePanel";
import { useCall } from "../../platform/python/hooks";
import { refusalOf } from "../../platform/ui/refusals";
import { futureChart, testChart } from "./charts";
import type { ForecastJobs } from "./lab";
import { Sentences } from "./ResultPanels";
import { SaveCsv } from "./RunFiles";
import { settings } from "./settings";
import { t } from "./strings";
import { futureTable, scoreTable } from "./tables";
import { runArgs, work } from "./workspace";

export function Answers({ model, dataset, jobs }: InUse<DataSource> & { jobs: ForecastJobs }) {
  const answer = useCall("forecast.use", dataset ? { ...dataset, model } : null);
  if (!dataset) return null;
  if (answer.state !== "done" || !answer.data) return refusalOf(answer) || <p class="bench-empty">{t.working()}</p>;
  const { run, view } = answer.data;
  const ahead = futureChart(run, view);
  async function keep(given: NonNullable<typeof dataset>) {
    work.open(given);
    await work.addRun({ ...run, view }, given);
    if (work.chosen.value) work.adopt(work.chosen.value);
    settings.tab.value = "result";
  }
  return (
    <div class="stack" data-testid="answers">
      <div class="bench-result">
        <BlockChart block={ahead ?? testChart(run, view)} height={190} />
        {ahead && <BlockTable block={futureTable(run, view)} />}
        <BlockTable block={scoreTable(run, view)} />
        <Sentences of={view.summary.findings} source={run.source} testId="answer-findings" />
      </div>
      <div class="row">
        <SaveCsv jobs={jobs} args={runArgs(run, dataset.data)} name="gatelab-predictions" />
        <button type="button" data-testid="keep-as-run" onClick={() => keep(dataset)}>
          {words.keepAsRun()}
        </button>
      </div>
    </div>
  );
}
