/** What the forecast lab keeps, and how its records name themselves to Python. */
import * as v from "valibot";
import type {
  Comparison,
  DataSource,
  ForecastAxis,
  PlainSettings,
  RunView,
  ScoredForecast,
  Ticks,
} from "../../generated/labs";
import { isCell } from "../../lab/cells";
import { datasetTitle } from "../../lab/data/dataset";
import { type Made, Workspace } from "../../lab/workspace";
import { stored } from "../../platform/state/storage";
import { asControls, LINKABLE, NO_QUESTION, settings } from "./settings";

type FittedRun = Omit<ScoredForecast, "view">;
export type Run = Made<DataSource> & FittedRun & { view?: RunView };
export type ScoredRun = Run & { view: RunView };
/** `comparison` is as far as it got. */
export type KeptComparison = Made<DataSource> & {
  axis: ForecastAxis;
  asked: PlainSettings;
  ticks: Ticks;
  comparison: Comparison;
};

const isList = v.array(v.object({}));
const isSettings = v.object({ cell: isCell, units: v.number(), horizon: v.number(), rate: v.number() });
const isView = v.object({
  axis: v.object({}),
  story: isList,
  tested: v.object({}),
  errors_by: isList,
  account: v.object({ done: isList }),
  charts: v.record(v.string(), v.object({ x: v.array(v.number()), lines: v.object({}), starts: v.object({}) })),
  summary: v.object({ test: v.object({}), verdicts: v.object({}), findings: isList, future: isList, worst: isList }),
});

export const SAMPLE_INPUTS = ["humidity", "pressure", "wind"];
/** The inputs that a comparison tries. They are a file's column names, so they stay out of the address. */
export const inputsTicked = stored<string[]>("forecast-ticks", [], {
  keep: (names) => (names.every((name) => SAMPLE_INPUTS.includes(name)) ? "work" : "data"),
  check: v.array(v.string()),
});

export const work = new Workspace<DataSource, Run, KeptComparison>({
  name: "forecast",
  settings,
  samples: LINKABLE,
  sampleTitle: datasetTitle,
  opening: () => "airline",
  controls(made) {
    if ("model" in made) return { ...asControls(made.asked ?? made.model.settings), ...(made.question ?? NO_QUESTION) };
    const { inputs: _, ...ticks } = made.ticks;
    return { ...asControls(made.asked), ...ticks };
  },
  checks: {
    run: {
      validation_mae: v.nullable(v.number()),
      model: v.object({ columns: v.array(v.string()), settings: isSettings }),
      history: v.nullable(v.object({ checks: isList })),
    },
    comparison: {
      axis: v.object({}),
      asked: isSettings,
      ticks: v.object({}),
      comparison: v.object({ groups: isList, effects: isList, findings: isList, varied: v.array(v.string()) }),
    },
  },
  // A view draws the data, so it is as private as a file.
  views: { version: 2, check: isView, keep: (view: RunView) => (view.account.own ? "data" : "work") },
  kinds: { comparison: "forecast-experiment", box: "paste-box", pastes: "pasted" },
});

export const isScored = (run?: Run): run is ScoredRun => run?.view !== undefined;

const modelFiles = new WeakMap<object, Uint8Array>();

export function modelFile({ model }: FittedRun): Uint8Array {
  const file = modelFiles.get(model) ?? new TextEncoder().encode(JSON.stringify(model));
  modelFiles.set(model, file);
  return file;
}

/** The arguments that name a run to Python. */
export function runArgs(run: FittedRun & { file?: string }, data = work.datasetOf({ file: "", ...run }).data) {
  const { source, history, question } = run;
  return { run: { source, history, question }, model: modelFile(run), data };
}
