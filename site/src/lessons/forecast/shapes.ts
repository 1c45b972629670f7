/** What a kept item must hold for the page to list it. Python checks the rest when it is used. */

import { is } from "../../platform/state/storage";
import { LINKABLE } from "./settings";

const isList = is.listOf(is.object);
const isSource = (source: unknown) => {
  if (!is.shape({ kind: is.text, name: is.text, choices: is.object })(source)) return false;
  const { kind, name } = source as { kind: string; name: string };
  return kind === "file" || LINKABLE.some((known) => known.source.kind === kind && known.source.name === name);
};
const place = { source: isSource, file: is.text };
const numbered = { ...place, id: is.text, number: is.number };
const isSettings = is.shape({ cell: is.text, units: is.number, horizon: is.number, rate: is.number });

export const isFocus = is.shape({ ...place, earlier: (earlier) => earlier === undefined || is.shape(place)(earlier) });

export const isRun = is.shape({
  ...numbered,
  contest: is.text,
  validation_mae: is.orNull(is.number),
  model: is.shape({ columns: is.listOf(is.text), settings: isSettings }),
  history: is.orNull(is.shape({ checks: isList })),
});

export const isExperiment = is.shape({
  ...numbered,
  axis: is.object,
  asked: isSettings,
  ticks: is.object,
  comparison: is.shape({ groups: isList, effects: isList, findings: isList, varied: is.listOf(is.text) }),
});

export const isView = is.shape({
  axis: is.object,
  account: is.shape({ done: isList }),
  charts: is.recordOf(is.shape({ x: is.listOf(is.number), lines: is.object, starts: is.object })),
  summary: is.shape({ test: is.object, verdicts: is.object, findings: isList, future: isList, worst: isList }),
});
