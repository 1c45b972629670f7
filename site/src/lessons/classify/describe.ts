/** Data, runs and comparisons as words, tables and charts: the same on the page and in the report. */

import type { ChartBlock, TableBlock } from "../../generated/labs";
import { dotPlot } from "../../lab/experiments/blocks";
import { wordCode } from "../../platform/python/wording";
import { fixed, percent } from "../../platform/ui/format";
import { type Asked, sampleTitle, settings } from "./settings";
import { METHODS, SPLITS, t } from "./strings";
import { type Comparison, type Place, type Run, type ScoredRun, type Summary, shelves } from "./workspace";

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

export function dataTitle({ source, file }: Place): string {
  if (source.kind === "sample") return sampleTitle(source.name);
  const number = shelves.files.items.get(file)?.number;
  return source.name || (number ? t.typed({ number }) : t.typedNow());
}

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

export function runTitle(run: Run, cell?: string): string {
  const data = [run.loaded && t.loadedFrom({ name: run.loaded }), run.summary && dataTitle(run)].filter(Boolean);
  return t.run({ number: run.number, data: data.join(" · "), settings: settingsTitle(run.asked, cell) });
}

export const comparisonTitle = (comparison: Comparison): string =>
  t.compared({ data: dataTitle(comparison), settings: settingsTitle(comparison.asked, t.threeCells()) });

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

export function runsTable(runs: Run[], marked?: Run): TableBlock {
  const validation = ({ summary }: Run) => (summary ? validationOf(summary) : undefined);
  return {
    kind: "table",
    title: t.runs(),
    head: [t.runHead(), t.validationAccuracy()],
    rows: runs.map((run) => [runTitle(run), validation(run) === undefined ? "–" : share(validation(run) ?? 0)]),
    ...(marked && { marked: runs.indexOf(marked) }),
  };
}

export function comparisonChart({ summary }: Comparison): ChartBlock {
  return dotPlot({
    measure: t.testAccuracy(),
    varied: [t.cell()],
    groups: summary.groups.map(({ cell, accuracies, mean }) => ({
      parts: [cell.toUpperCase()],
      family: { label: cell.toUpperCase(), tone: cell },
      scores: accuracies.map((accuracy) => 100 * accuracy),
      mean: 100 * mean,
    })),
    baselines: BASELINES.map((name) => ({ label: METHODS[name](), score: 100 * summary.baselines[name].accuracy })),
  });
}

export function comparisonTable(comparison: Comparison): TableBlock {
  const { groups, baselines } = comparison.summary;
  return {
    kind: "table",
    title: comparisonTitle(comparison),
    head: [t.method(), t.mean(), t.eachSeed()],
    rows: [
      ...groups.map(({ cell, mean, accuracies }) => [
        cell.toUpperCase(),
        share(mean),
        accuracies.map(share).join(", "),
      ]),
      ...BASELINES.map((name) => [METHODS[name](), share(baselines[name].accuracy), "–"]),
    ],
  };
}
