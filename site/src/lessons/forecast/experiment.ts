/** A comparison of forecasts, in the terms that the shared experiment view draws. */
import { cellTitle, OUR_CELLS } from "../../lab/cells";
import type { Experiment } from "../../lab/experiments/blocks";
import { fixed } from "../../platform/ui/format";
import { amount, inputsTitle, said, stepCount, transformTitle } from "./describe";
import { label, t } from "./strings";
import type { KeptComparison } from "./workspace";

const SETTINGS = ["cell", "window", "units", "inputs"] as const;
type Varied = (typeof SETTINGS)[number];

export function experimentOf({ source, axis, asked, comparison }: KeptComparison): Experiment {
  const { groups, chosen, done, total, samples } = comparison;
  const varied = comparison.varied as Varied[];
  function levelTitle(value: unknown): string {
    const ours = OUR_CELLS.find((name) => name === value);
    return Array.isArray(value) ? inputsTitle(source, value) : ours ? cellTitle(ours) : String(value);
  }
  const same = [
    ...SETTINGS.flatMap((name) => (varied.includes(name) ? [] : `${t[name]()} ${levelTitle(groups[0]?.[name])}`)),
    `${t.horizon()} ${stepCount(asked.horizon, axis)}`,
    transformTitle(asked),
  ];
  const account = t.experimentAccount({ done, total, samples: fixed(samples, 0), fixed: same.join(", ") });
  const [runs, corrects] = [groups.flatMap((group) => group.runs), groups[0]?.transform === "trend_season"];
  const count = runs.filter((run) => !run.learned).length;
  const index = groups.findIndex((group) => JSON.stringify(group) === JSON.stringify(chosen));
  return {
    findings: comparison.findings.map((found) => ({ code: found.code, text: said([found], source)[0] })),
    hasWinner: comparison.winner !== null,
    account: count > 0 ? `${account} ${(corrects ? t.someUncorrected : t.someUnlearned)({ count })}` : account,
    advice: corrects && 2 * count > runs.length ? t.tryAlone() : undefined,
    measure: t.testMae(),
    validationMeasure: t.validationMae(),
    show: amount,
    varied: varied.map((name) => t[name]()),
    groups: groups.map(({ settings: { cell }, runs, ...group }) => ({
      ...group,
      parts: varied.length > 0 ? varied.map((name) => levelTitle(group[name])) : [cellTitle(cell)],
      family: { label: cellTitle(cell), tone: typeof cell === "string" ? cell : "ink" },
      scores: runs.map((run) => run.test),
    })),
    // A setting that learned nothing is not singled out.
    chosen: chosen?.runs.some((run) => run.learned) ? index : undefined,
    baselines: Object.entries(comparison.baselines).map(([name, score]) => ({ label: label(name), score })),
    effects: comparison.effects.map(({ setting, levels }) => ({
      setting: t[setting as Varied](),
      levels: levels.map((level) => ({ ...level, label: levelTitle(level.value) })),
    })),
  };
}
