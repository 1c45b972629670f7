import { language } from "../../platform/state/words";
import { SaveButton } from "../../platform/ui/actions";
import { download } from "../../platform/ui/download";
import type { ForecastJobs } from "./lab";
import { t } from "./strings";
import type { runArgs } from "./workspace";

export function SaveCsv({ jobs, args, name }: { jobs: ForecastJobs; args: ReturnType<typeof runArgs>; name: string }) {
  const save = () =>
    jobs.perform("csv", async (job) => {
      const text = await job.call("forecast.predictions", { ...args, language: language.value });
      download(`${name}.csv`, text, "text/csv");
    });
  return <SaveButton label={t.csv()} testId="save-csv" disabled={jobs.busy} onClick={save} />;
}
