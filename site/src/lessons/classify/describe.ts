/** Data, runs and comparisons as words, tables and charts: the same on the page and in the report. */

import type { ChartBlock, TableBlock } from "../../generated/labs";
import type { Experiment } from "../../lab/experiments/blocks";
import { wordCode } from "../../platform/python/wording";
import { fixed, percent } from "../../platform/ui/format";
import { type Asked, settings } from "./settings";
import { METHODS, SPLITS, t } from "./strings";
import type { Comparison, ScoredRun, Summary } from "./workspace";

export const BASELINES = ["unordered", "commonest"] as const;
const CLASS_TONES = ["c", "f", "i", "o", "candidate", "z", "r", "h", "mark", "edge"];

/** Of two classes, the one that is drawn upward and then the other. Praise is up, whichever way the names sort. */
export const polesOf = (classes: string[]): number[] => (/^(긍정|좋|good|happy)/i.test(classes[0]) ? [0, 1] : [1, 0]);

export function classTone(classes: string[], index: number): string {
  return CLASS_TONES[(classes.length === 2 ? polesOf(classes)[index] : index) % CLASS_TONES.length];
}

/** A softmax never reaches 1. */
export const chanceWords = (chance: number): string => (chance > 0.99 ? ">99%" : percent(chance));
export const count = (value: number): string => fixed(value, 0);
export const share = (value: number): string => percent(value, 1);
export const said = (findings: Summary["findings"]): string[] =>
  findings.map(({ code, values }) => wordCode(code, values));

export function sizeWords({ kind, count: all, classes, recordings }: ScoredRun["overview"]): string {
  return (kind === "sentences" ? t.sentenceCount : t.rowCount)({
    count: count(all),
    classes: classes.length,
    recordings: count(recordings),
  });
}

export function settingsTitle(asked: Asked, cell = asked.cell.toUpperCase()): string {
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

export const networkTitle = ({ cell, units }: Asked): string => `${cell.toUpperCase()} ${units}`;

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

export function scoreTable({ asked, summary }: ScoredRun): TableBlock {
  return {
    kind: "table",
    title: scoresTitle(summary),
    head: [t.method(), t.testAccuracy()],
    rows: [
      [asked.cell.toUpperCase(), `${share(summary.test.accuracy)} (${rangeWords(summary)})`],
      ...BASELINES.map((name) => [METHODS[name](), share(summary.baselines[name].accuracy)]),
    ],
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
      t.answer({ label: classes[answered], chance: chanceWords(chance) }),
    ]),
  };
}

export function experimentOf({ asked, summary }: Comparison): Experiment {
  const { groups, baselines, winner, findings } = summary;
  return {
    measure: t.testAccuracy(),
    validationMeasure: t.validationAccuracy(),
    show: (score) => `${fixed(score, 1)}%`,
    varied: [t.cell()],
    groups: groups.map(({ cell, accuracies, mean, spread }) => ({
      parts: [cell.toUpperCase()],
      family: { label: cell.toUpperCase(), tone: cell },
      scores: accuracies.map((accuracy) => 100 * accuracy),
      mean: 100 * mean,
      spread: spread === null ? null : 100 * spread,
    })),
    chosen: winner ? groups.findIndex(({ cell }) => cell === winner) : undefined,
    baselines: BASELINES.map((name) => ({ label: METHODS[name](), score: 100 * baselines[name].accuracy })),
    findings: findings.map(({ code, values }) => ({ code, text: wordCode(code, values) })),
    hasWinner: winner !== null,
    account: settingsTitle(asked, t.threeCells()),
    effects: [],
  };
}
