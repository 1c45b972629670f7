/** The forecast lab, as the shared parts see it. */
import type { DataSource } from "../../generated/labs";
import { keepCell } from "../../lab/cells";
import { t as dataWords } from "../../lab/data/strings";
import type { Job, Jobs } from "../../lab/jobs";
import type { Lab } from "../../lab/lab";
import { reporter } from "../../lab/report/reporter";
import { t as words } from "../../lab/strings";
import { Refused } from "../../platform/python/client";
import { language } from "../../platform/state/words";
import { amount, inputsTitle, modelTitle, preparedTitle, seriesTitle } from "./describe";
import { experimentOf } from "./experiment";
import { reportFrame, reportParts } from "./report";
import { chosenQuestion, chosenSettings, settings } from "./settings";
import { PROMPTS, t } from "./strings";
import { type KeptComparison, modelFile, type Run, runArgs, work } from "./workspace";

export type ForecastJobs = Jobs<DataSource, Run, KeptComparison>;
type ForecastJob = Job<DataSource, Run, KeptComparison>;

/** Every run answers the question in the boxes. One that this data cannot answer is left out, and the boxes say why. */
async function train(job: ForecastJob, inputs?: string[]): Promise<void> {
  let question = chosenQuestion();
  try {
    if (question) await job.call("forecast.future.steps", { ...job.dataset, question });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    question = undefined;
  }
  await job.addRun(await job.call("forecast.train", { ...job.dataset, settings: chosenSettings(), question, inputs }));
}

/** Puts the question in the boxes to a run. The answer that a report quotes stays, and the new one is a run of its own. */
export function ask(jobs: ForecastJobs, run?: Run): void {
  const [desk, question] = [reporter(lab), chosenQuestion()];
  const isQuoted = desk.isChosen.value && desk.main.value?.id === run?.id;
  if (!run) jobs.perform("train", train);
  else if (isQuoted && run.question && JSON.stringify(run.question) !== JSON.stringify(question)) {
    const asked = { ...run, question };
    jobs.perform("complete", async (job) =>
      job.addRun({ ...asked, view: await job.call("forecast.show", runArgs(asked)) }),
    );
  } else jobs.complete({ ...run, question });
}

export const lab: Lab<DataSource, Run, KeptComparison> = {
  work,
  typing: { label: dataWords.pasteLabel, example: dataWords.pasteExample, looksLikeData: /\d.*[\n\t,].*\d/s },
  subject: (made) => preparedTitle(made, "model" in made ? made.model.columns[0] : made.axis.column),
  network({ source, model: { settings, columns } }) {
    const inputs = columns.length > 1 ? [t.runInputs({ inputs: inputsTitle(source, columns.slice(1)) })] : [];
    return [modelTitle(settings), ...inputs].join(" · ");
  },
  named: ["cell", "units", "layers", "bidirectional"],
  badges: ({ history, view }) => [
    ...(history ? [] : [words.loaded()]),
    ...(view?.summary.learned === false && view.summary.reach.network === 0 ? [t.unlearned()] : []),
  ],
  validation: { label: t.validationMae, of: (run) => run.validation_mae, show: amount },
  model: modelFile,
  hasKeras: ({ model }) => typeof model.settings.cell === "string",
  keras(job, run) {
    const title = seriesTitle(run, run.model.columns[0]);
    return job.call("forecast.keras", { ...runArgs(run), language: language.value, title });
  },

  train,
  trainGroup(job, { comparison }, index) {
    const group = comparison.groups[index];
    settings.cell.value = keepCell(group.settings.cell);
    [settings.window.value, settings.units.value] = [group.window, group.units];
    return train(job, group.inputs);
  },
  experiment: experimentOf,

  lacks: ({ view }) => !view,
  complete: async (job, run) => work.updateRun({ ...run, view: await job.call("forecast.show", runArgs(run)) }),

  reportTitle: t.reportTitle,
  prompts: PROMPTS,
  reportParts,
  reportFrame,
};
