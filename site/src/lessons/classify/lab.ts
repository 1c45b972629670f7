/** The classifying lab, as the shared parts see it. */
import type { LabelledSource } from "../../generated/labs";
import { keepCell } from "../../lab/cells";
import type { Job, Jobs } from "../../lab/jobs";
import type { Lab } from "../../lab/lab";
import { language } from "../../platform/state/words";
import { choiceWords, experimentOf, networkTitle, share, validationOf } from "./describe";
import { reportParts } from "./report";
import { type Asked, chosenSettings, endHandicaps, settings } from "./settings";
import { PROMPTS, t } from "./strings";
import { type Comparison, isScored, type Run, work } from "./workspace";

export type ClassifyJobs = Jobs<LabelledSource, Run, Comparison>;

export async function train(job: Job<LabelledSource, Run, Comparison>, asked: Asked, shows = true): Promise<void> {
  const made = await job.call("classify.train", { ...job.dataset, settings: asked });
  await job.addRun({ ...made, model: new TextEncoder().encode(made.model) }, shows);
}

export const lab: Lab<LabelledSource, Run, Comparison> = {
  work,
  typing: { label: t.typeLabel, example: t.typeExample, looksLikeData: /[\t,].*\r?\n.*[\t,]/ },
  subject: (made) =>
    made.summary ? [work.title(made), ...choiceWords(made.source.choices)].filter(Boolean).join(" · ") : t.noData(),
  network: ({ asked, loaded }) =>
    [networkTitle(asked), loaded && t.loadedFrom({ name: loaded })].filter(Boolean).join(" · "),
  named: ["cell", "units"],
  validation: {
    label: t.validationAccuracy,
    of: ({ summary }) => (summary && validationOf(summary)) ?? null,
    show: share,
  },
  model: (run) => run.model,
  hasKeras: ({ summary, asked }) => summary !== null && typeof asked.cell === "string",
  keras: (job, run) =>
    job.call("classify.keras", { ...work.datasetOf(run), model: run.model, language: language.value }),

  train: (job) => train(job, chosenSettings()),
  trainGroup(job, { summary }, index) {
    settings.cell.value = keepCell(summary.groups[index].cell);
    return train(job, chosenSettings());
  },
  experiment: experimentOf,
  lacks: (run) => !isScored(run),

  reportTitle: t.reportTitle,
  prompts: PROMPTS,
  reportParts,
  onOpen: ({ file }) => file && endHandicaps(),
};
