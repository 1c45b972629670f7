/** Data, runs and comparisons as words, tables and charts: the same on the page and in the report. */

import type { ChartBlock, LabelChoices, TableBlock } from "../../generated/labs";
import { cellTitle } from "../../lab/cells";
import type { Experiment } from "../../lab/experiments/blocks";
import { wordCode } from "../../platform/python/wording";
import { fixed, percent } from "../../platform/ui/format";
import { type Asked, type Cell, settings } from "./settings";
import { METHODS, SPLITS, t } from "./strings";
import type { Comparison, ScoredRun, Summary } from "./workspace";

const BASELINES = ["ngrams", "unordered", "commonest"] as const;
const CLASS_TONES = ["c", "f", "i", "o", "candidate", "z", "r", "h", "mark", "edge"];

/** Of two classes, the one that is drawn upward and then the other. Praise is up, whichever way the names sort. */
export const polesOf = (classes: string[]): number[] => (/^(긍정|좋|good|happy)/i.test(classes[0]) ? [0, 1] : [1, 0]);

export function classTone(classes: string[], index: number): string {
  return CLASS_TONES[(classes.length === 2 ? polesOf(classes)[index] : index) % CLASS_TONES.length];
}

export const paint = (classes: string[], index: number): string => `var(--${classTone(classes, index)})`;
export const cellTone = (cell: Cell) => (typeof cell === "string" ? cell : "ink");

export function baselinesOf({ baselines }: Pick<Summary, "baselines">) {
  return BASELINES.flatMap((name) => (baselines[name] ? { name, label: METHODS[name](), ...baselines[name] } : []));
}

/** The model, its network alone where the answer is a mix, and the baselines. */
export function scoresOf({ asked, summary }: ScoredRun) {
  const [cell, tone, { test, alone }] = [cellTitle(asked.cell), cellTone(asked.cell), summary];
  return [
    { name: "network", label: alone ? t.mixed({ cell }) : cell, tone, accuracy: test.accuracy },
    ...(alone ? [{ name: "alone", label: t.alone({ cell }), tone, ...alone }] : []),
    ...baselinesOf(summary).map((one) => ({ ...one, tone: "edge" })),
  ];
}

/** Which columns were taken for what. */
export function columnWords({ text, label, group, channels }: LabelChoices): string {
  const roles = [
    [t.textColumn(), text],
    [t.channels(), channels?.join(", ")],
    [t.label(), label],
    [t.groupColumn(), group === "" ? t.noColumn() : group],
  ];
  return roles.flatMap(([role, name]) => (name ? `${role}: ${name}` : [])).join(" · ");
}

/** What the student chose, to tell two readings of one file apart. */
export const choiceWords = ({ rename = {}, ...rest }: LabelChoices): unknown[] => [
  ...Object.values(rest).flat(),
  ...Object.entries(rename).map(([old, name]) => `${old} → ${name || "×"}`),
];

/** A softmax never reaches 1. */
export const chanceWords = (chance: number): string => (chance > 0.99 ? ">99%" : percent(chance));
export const answerWords = (label: string, chance: number): string => `${label} (${chanceWords(chance)})`;
export const count = (value: number): string => fixed(value, 0);
export const share = (value: number): string => percent(value, 1);
export const said = (findings: Summary["findings"]): string[] =>
  findings.map(({ code, values }) => wordCode(code, values));

export function sizeWords({ kind, count: all, classes, recordings, form = "log" }: ScoredRun["overview"]): string {
  return (kind === "sentences" ? t.sentenceCount : form === "log" ? t.rowCount : t.recordingCount)({
    count: count(all),
    classes: classes.length,
    recordings: count(recordings),
  });
}

export function settingsTitle(asked: Asked, cell = cellTitle(asked.cell)): string {
  const { units, seed, examples, rate, steps, window } = asked;
  return [
    t.network({ cell, units, seed }),
    examples && t.onlySome({ count: count(examples) }),
    asked.shuffle_labels && t.shuffled(),
    rate !== settings.rate.fallback && t.rateIs({ rate }),
    steps && t.stepsAre({ steps: count(steps) }),
    window && t.windowIs({ window }),
  ]
    .filter(Boolean)
    .join(", ");
}

export const networkTitle = ({ cell, units }: Asked): string => `${cellTitle(cell)} ${units}`;

export function splitWords({ split, sizes: { train, validation, test } }: Summary): string {
  const sizes = t.sizes({ train: count(train), validation: count(validation), test: count(test) });
  return split === "file" ? SPLITS.file() : `${sizes} ${SPLITS[split]()}`;
}

export const scoresTitle = ({ split, sizes }: Summary): string =>
  (split === "file" ? t.scoresOfFile : t.scores)({ count: count(sizes.test) });

export const rangeWords = ({ test }: Summary): string => t.range({ low: share(test.low), high: share(test.high) });

export const validationOf = ({ curve, best_step }: Summary): number | undefined =>
  curve.find(({ step }) => step === best_step)?.validation;

export function curveChart(curve: Summary["curve"]): ChartBlock {
  const percents = (part: "train" | "validation") => curve.map((point) => 100 * point[part]);
  return {
    kind: "chart",
    title: t.curve(),
    x: curve.map(({ step }) => step),
    lines: [
      { label: t.train(), tone: "edge", dash: [5, 3], values: percents("train") },
      { label: t.validation(), tone: "c", values: percents("validation") },
    ],
    x_label: t.step(),
    y_label: t.accuracy(),
  };
}

export function scoreTable(run: ScoredRun): TableBlock {
  const range = ` (${rangeWords(run.summary)})`;
  return {
    kind: "table",
    title: scoresTitle(run.summary),
    head: [t.method(), t.testAccuracy()],
    rows: scoresOf(run).map(({ label, accuracy }, index) => [label, share(accuracy) + (index ? "" : range)]),
    marked: 0,
  };
}

export function confusionTable({ classes, test }: Summary): TableBlock {
  const recalls = test.recall.map((recall) => (recall === null ? "–" : share(recall)));
  return {
    kind: "table",
    title: t.confusion(),
    head: [t.actualByAnswer(), ...classes, t.recall()],
    rows: test.confusion.map((row, actual) => [classes[actual], ...row.map(count), recalls[actual]]),
  };
}

export function mistakeTable({ classes, mistakes }: Summary): TableBlock {
  return {
    kind: "table",
    title: t.mistakes(),
    head: [t.sampleHead(), t.actual(), t.answered()],
    rows: mistakes.map(({ text, actual, answered, chance }, index) => [
      text || t.wrongWindow({ number: index + 1 }),
      classes[actual],
      answerWords(classes[answered], chance),
    ]),
  };
}

export function experimentOf({ asked, summary }: Comparison): Experiment {
  const { groups, winner, findings } = summary;
  const highest = Math.max(...groups.map(({ validation }) => validation ?? 0));
  const best = groups.findIndex(({ cell, validation }) => cell === winner || validation === highest);
  return {
    measure: t.testAccuracy(),
    validationMeasure: t.validationAccuracy(),
    show: (score) => `${fixed(score, 1)}%`,
    varied: [t.cell()],
    groups: groups.map(({ cell, accuracies, mean, spread, validation }) => ({
      parts: [cellTitle(cell)],
      family: { label: cellTitle(cell), tone: cellTone(cell) },
      validation: validation === undefined ? undefined : 100 * validation,
      scores: accuracies.map((accuracy) => 100 * accuracy),
      mean: 100 * mean,
      spread: spread === null ? null : 100 * spread,
    })),
    chosen: best < 0 ? undefined : best,
    baselines: baselinesOf(summary).map(({ label, accuracy }) => ({ label, score: 100 * accuracy })),
    findings: findings.map(({ code, values }) => ({ code, text: wordCode(code, values) })),
    hasWinner: winner !== null,
    account: settingsTitle(asked, groups.map(({ cell }) => cellTitle(cell)).join(" · ")),
    effects: [],
  };
}
