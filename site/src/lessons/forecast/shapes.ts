/** What a kept item must hold for the page to list it. Python checks the rest when it is used. */

import * as v from "valibot";
import { LINKABLE } from "./settings";

const isList = v.array(v.object({}));
const isSource = v.pipe(
  v.object({ kind: v.string(), name: v.string(), choices: v.object({}) }),
  v.check(
    ({ kind, name }) => kind === "file" || LINKABLE.some(({ source }) => source.kind === kind && source.name === name),
  ),
);
const place = { source: isSource, file: v.string() };
const numbered = { ...place, id: v.string(), number: v.number() };
const isSettings = v.object({ cell: v.string(), units: v.number(), horizon: v.number(), rate: v.number() });

export const isFocus = v.object({ ...place, earlier: v.optional(v.object(place)) });

export const isRun = v.object({
  ...numbered,
  contest: v.string(),
  validation_mae: v.nullable(v.number()),
  model: v.object({ columns: v.array(v.string()), settings: isSettings }),
  history: v.nullable(v.object({ checks: isList })),
});

export const isExperiment = v.object({
  ...numbered,
  axis: v.object({}),
  asked: isSettings,
  ticks: v.object({}),
  comparison: v.object({ groups: isList, effects: isList, findings: isList, varied: v.array(v.string()) }),
});

export const isView = v.object({
  axis: v.object({}),
  account: v.object({ done: isList }),
  charts: v.record(v.string(), v.object({ x: v.array(v.number()), lines: v.object({}), starts: v.object({}) })),
  summary: v.object({ test: v.object({}), verdicts: v.object({}), findings: isList, future: isList, worst: isList }),
});
