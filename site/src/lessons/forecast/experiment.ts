/** A comparison of forecasts, in the terms that the shared experiment view draws. */

import type { Group } from "../../generated/labs";
import { cellTitle, OUR_CELLS } from "../../lab/cells";
import type { Experiment } from "../../lab/experiments/blocks";
import { fixed } from "../../platform/ui/format";
import { amount, inputsTitle, said, stepCount, transformTitle } from "./describe";
import { label, t } from "./strings";
import type { KeptComparison } from "./workspace";

const SETTINGS = { cell: t.cell, window: t.window, units: t.units, inputs: t.inputs };
type Varied = keyof typeof SETTINGS;

function groupParts({ source, comparison }: KeptComparison, group: Group): string[] {
  const varied = comparison.varied as Varied[];
  return (varied.length > 0 ? varied : (["cell"] as const)).map((name) => levelTitle(source, group[name]));
}

function levelTitle(source: KeptComparison["source"], value: unknown): string {
  const ours = OUR_CELLS.find((name) => name === value);
  return Array.isArray(value) ? inputsTitle(source, value) : ours ? cellTitle(ours) : String(value);
}

/** A setting that learned nothing is not singled out. */
const chosenIn = ({ comparison: { chosen } }: KeptComparison): Group | null =>
  chosen?.runs.some((run) => run.learned) ? chosen : null;

export function experimentOf(kept: KeptComparison): Experiment {
  const { source, comparison } = kept;
  const [{ groups }, chosen] = [comparison, chosenIn(kept)];
  const index = groups.findIndex((group) => JSON.stringify(group) === JSON.stringify(chosen));
  const runs = groups.flatMap((group) => group.runs);
  const mostlyUncorrected =
    groups[0]?.transform === "trend_season" && 2 * runs.filter((run) => run.learned).length < runs.length;
  return {
    findings: comparison.findings.map((found) => ({ code: found.code, text: said([found], source)[0] })),
    hasWinner: comparison.winner !== null,
    account: experimentAccount(kept),
    advice: mostlyUncorrected ? t.tryAlone() : undefined,
    measure: t.testMae(),
    validationMeasure: t.validationMae(),
    show: amount,
    varied: comparison.varied.map((name) => SETTINGS[name as Varied]()),
    groups: groups.map((group) => ({
      ...group,
      parts: groupParts(kept, group),
      family: {
        label: cellTitle(group.settings.cell),
        tone: typeof group.settings.cell === "string" ? group.settings.cell : "ink",
      },
      scores: group.runs.map((run) => run.test),
    })),
    chosen: index < 0 ? undefined : index,
    baselines: Object.entries(comparison.baselines).map(([name, score]) => ({ label: label(name), score })),
    effects: comparison.effects.map(({ setting, levels }) => ({
      setting: SETTINGS[setting as Varied](),
      levels: levels.map((level) => ({ ...level, label: levelTitle(source, level.value) })),
    })),
  };
}

/** How much was done, and what stayed the same throughout. */
function experimentAccount({ source, axis, asked, comparison }: KeptComparison): string {
  const { done, total, samples, varied, groups } = comparison;
  const same = (Object.keys(SETTINGS) as Varied[])
    .filter((name) => !varied.includes(name))
    .map((name) => `${SETTINGS[name]()} ${levelTitle(source, groups[0]?.[name])}`);
  const fixedSettings = [...same, `${t.horizon()} ${stepCount(asked.horizon, axis)}`, transformTitle(asked)].join(", ");
  const account = t.experimentAccount({ done, total, samples: fixed(samples, 0), fixed: fixedSettings });
  const count = groups.flatMap((group) => group.runs).filter((run) => !run.learned).length;
  if (count === 0) return account;
  return `${account} ${(groups[0].transform === "trend_season" ? t.someUncorrected : t.someUnlearned)({ count })}`;
}
