/** A run's forecasts as a table, and the run as a Keras notebook. */

import { language } from "../../platform/state/words";
import { SaveButton } from "../../platform/ui/actions";
import { download } from "../../platform/ui/download";
import { Notice } from "../../platform/ui/Notice";
import { seriesTitle } from "./describe";
import type { ForecastJobs } from "./lab";
import { t } from "./strings";
import { type Run, runArgs } from "./workspace";

export function SaveCsv({ jobs, args, name }: { jobs: ForecastJobs; args: ReturnType<typeof runArgs>; name: string }) {
  const save = () =>
    jobs.perform("csv", async (job) =>
      download(
        `${name}.csv`,
        await job.call("forecast.predictions", { ...args, language: language.value }),
        "text/csv",
      ),
    );
  return <SaveButton label={t.csv()} testId="save-csv" disabled={jobs.busy} onClick={save} />;
}

export function RunFiles({ run, jobs }: { run: Run; jobs: ForecastJobs }) {
  const saveKeras = () =>
    jobs.perform("keras", async (job) => {
      const title = seriesTitle(run.source, run.model.columns[0]);
      const text = await job.call("forecast.keras.export", { ...runArgs(run), language: language.value, title });
      download(`gatelab-keras-${run.number}.ipynb`, text, "application/x-ipynb+json");
    });
  return (
    <>
      <SaveCsv jobs={jobs} args={runArgs(run)} name={`gatelab-predictions-${run.number}`} />
      {typeof run.model.settings.cell === "string" && (
        <SaveButton label={t.keras()} testId="save-notebook" disabled={jobs.busy} onClick={saveKeras} />
      )}
      {jobs.kind === "keras" && jobs.source.state === "done" && <Notice>{t.kerasNext()}</Notice>}
    </>
  );
}
