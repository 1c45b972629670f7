/** What the classifying lab keeps. */
import * as v from "valibot";
import type { CellComparison, ClassifierRun, ClassifierSummary, LabelledSource } from "../../generated/labs";
import { isCell } from "../../lab/cells";
import { NO_BYTES, type Place, samePlace } from "../../lab/data/files";
import { type Made, Workspace } from "../../lab/workspace";
import { isFinding } from "../../platform/state/checks";
import { language } from "../../platform/state/words";
import { type Asked, asControls, CELLS, SAMPLES, sampleTitle, settings, withOurs } from "./settings";

export type Summary = ClassifierSummary;
/** `loaded` names where its model came from. Such a run has no summary unless it was scored. */
export type Run = Made<LabelledSource> & ClassifierRun & { model: Uint8Array; loaded?: string };
export type ScoredRun = Run & { summary: Summary; overview: NonNullable<Run["overview"]> };
/** `summary` is as far as it got. */
export type Comparison = Made<LabelledSource> & { asked: Asked; summary: CellComparison };

const isList = v.array(v.object({}));
const isAsked = v.object({ cell: isCell, units: v.number(), seed: v.number(), rate: v.number() });
const findings = v.array(isFinding);
const isSummary = v.object({
  classes: v.array(v.string()),
  sizes: v.object({}),
  test: v.object({ accuracy: v.number(), confusion: v.array(v.array(v.number())) }),
  baselines: v.object({}),
  curve: isList,
  mistakes: isList,
  showcase: isList,
  findings,
});
const school = () => `school_${language.value}`;

export const work = new Workspace<LabelledSource, Run, Comparison>({
  name: "classify",
  settings,
  samples: SAMPLES.map((name) => ({ source: { kind: "sample", name, choices: {} }, data: NO_BYTES })),
  sampleTitle: ({ name }) => sampleTitle(name),
  opening: school,
  linked: (value) => (value === "school" ? school() : value),
  controls: (made) => ("loaded" in made ? {} : asControls(made.asked)),
  checks: {
    run: {
      model: v.instance(Uint8Array),
      kind: v.string(),
      asked: isAsked,
      summary: v.nullable(isSummary),
      overview: v.nullable(v.object({})),
    },
    comparison: { asked: isAsked, summary: v.object({ groups: isList, findings }) },
  },
  quotesData: ({ file, loaded }) => Boolean(file || loaded),
  kinds: { comparison: "classify-comparison", box: "classify-box" },
});

export const isScored = (run: Run | undefined): run is ScoredRun => Boolean(run?.summary && run.overview);

/** The newest run that was trained with these settings on this data. */
export function runWith(at: Place, asked: Asked): Run | undefined {
  const isSame = (run: Run) =>
    Object.entries(asked).every(
      ([name, value]) => JSON.stringify(run.asked[name as keyof Asked]) === JSON.stringify(value),
    );
  return work.runs.value.findLast((run) => !run.loaded && samePlace(run, at) && isSame(run));
}

/** The run and those that differ from it only in their cell. */
export function withOtherCells(run: Run): Run[] {
  if (run.loaded) return [run];
  const cells = typeof run.asked.cell === "string" ? CELLS : withOurs(run.asked.cell);
  return cells.flatMap((cell) => (cell === run.asked.cell ? run : (runWith(run, { ...run.asked, cell }) ?? [])));
}
