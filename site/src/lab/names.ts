/** A name says what sets a run apart. It is made from the run alone, so no later run changes it. */
import { brief } from "../platform/ui/format";
import type { Lab } from "./lab";
import type { Maybe } from "./report/report";
import { t } from "./strings";
import type { Made, Run } from "./workspace";

/** Each setting that is off its default, in the words of its control. */
function changedSettings(lab: Lab, made: Made): string[] {
  return Object.entries(lab.work.options.controls(made)).flatMap(([name, value]) => {
    const { label, shape, fallback } = lab.work.options.settings[name];
    if (lab.named.includes(name) || shape.type === "other" || value === fallback) return [];
    const words = label().replace(/ \(.*\)$/, "");
    if (shape.type === "choice") return shape.options[String(value)]?.() ?? [];
    return shape.type === "flag"
      ? words
      : `${words} ${typeof value === "number" && !Number.isInteger(value) ? brief(value) : value}`;
  });
}

export const runName = (lab: Lab, run: Run): string =>
  [t.runNumber({ number: run.number }), lab.network(run), ...changedSettings(lab, run)].join(" · ");

export const runTitle = (lab: Lab, run: Run): string => `${runName(lab, run)} · ${lab.subject(run)}`;

export const comparisonTitle = (lab: Lab, comparison: Made): string =>
  [
    t.comparisonNumber({ number: comparison.number }),
    ...lab.experiment(comparison).varied,
    lab.subject(comparison),
  ].join(" · ");

/** A menu's options by id. `none` heads them while nothing is chosen. */
export function optionsOf<Item extends { id: string }>(
  items: Item[],
  title: (item: Item) => string,
  none: Maybe<string>,
) {
  const options = items.map((item): [string, string] => [item.id, title(item)]);
  if (none) options.unshift(["", none]);
  return options;
}
