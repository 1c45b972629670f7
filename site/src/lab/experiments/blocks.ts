/** An experiment over settings and seeds as charts and a table, for any lab. Python has done the statistics. */
import type { ChartBlock, PlainLine, TableBlock } from "../../generated/labs";
import { t } from "./strings";

type Scored = { mean: number; spread: number | null };
/** `parts` name the varied settings' values. Groups with the same `family`, such as a cell, share a colour. */
type TrialGroup = Scored & {
  parts: string[];
  family: { label: string; tone: PlainLine["tone"] };
  scores: number[];
  validation?: number;
};

export type Experiment = {
  /** The test score's name, with its unit, and the validation score's. */
  measure: string;
  validationMeasure: string;
  show(score: number): string;
  varied: string[];
  groups: TrialGroup[];
  /** The index of the group that is best on validation. */
  chosen?: number;
  baselines: { label: string; score: number }[];
  /** The first is the verdict. */
  findings: { code: string; text: string }[];
  hasWinner: boolean;
  /** How much was done, and what stayed the same throughout. */
  account: string;
  /** What to try next. The report leaves it out. */
  advice?: string;
  effects: { setting: string; levels: (Scored & { label: string })[] }[];
};

const MOST_NAMED = 9;
const HALF_WIDTH = 0.32;
const BASELINES: Pick<PlainLine, "tone" | "dash">[] = [
  { tone: "edge", dash: [6, 3] },
  { tone: "i", dash: [2, 3] },
  { tone: "o", dash: [8, 3, 2, 3] },
];

const shortened = (text: string, most: number) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);

type Dots = Pick<TrialGroup, "parts" | "family" | "scores" | "mean">;
type Plotted = Pick<Experiment, "measure" | "varied" | "baselines"> & { groups: Dots[] };

export function dotPlot({ measure, varied, groups, baselines }: Plotted): ChartBlock {
  // Each group has the two ends of its mean's line, its dots between them, and a break after.
  const points = groups.flatMap((group, index) => [
    { x: index - HALF_WIDTH, group, score: null },
    ...group.scores.map((score, n) => ({ x: index + ((n + 0.5) / group.scores.length - 0.5) / 2, group, score })),
    { x: index + HALF_WIDTH, group, score: null },
    { x: index + 0.5, group: null, score: null },
  ]);
  const families = [...new Map(groups.map(({ family }) => [family.label, family])).values()];
  const scores = groups.flatMap((group) => group.scores);
  // A baseline far away would squeeze the dots into a line. The table has them all.
  const near = baselines.filter(({ score }) => score < 1.3 * Math.max(...scores) && score > 0.7 * Math.min(...scores));
  const names = groups.map(({ parts }) =>
    parts.map((part) => shortened(part, Math.floor(48 / groups.length))).join("\n"),
  );
  const named = groups.length <= MOST_NAMED && varied.length <= 2 && new Set(names).size === names.length;
  const stride = Math.ceil(groups.length / 24);
  const tick = (index: number) => (named ? names[index] : index % stride === 0 ? String(index + 1) : "");
  return {
    kind: "chart",
    title: t.dots({ measure }),
    x: points.map((point) => point.x),
    lines: [
      ...families.map((family) => ({
        ...family,
        dots: true,
        values: points.map(({ group, score }) => (group?.family.label === family.label ? score : null)),
      })),
      { label: t.mean(), tone: "ink", width: 1.5, values: points.map(({ group }) => group?.mean ?? null) },
      ...near.map(({ label, score }, n) => ({ label, ...BASELINES[n], width: 1.5, values: points.map(() => score) })),
    ],
    x_label: named ? varied.join(" · ") || t.setting() : t.byNumber(),
    y_label: measure,
    ticks: groups.map((_, x) => ({ x, label: tick(x) })),
  };
}

export function effectCharts({ measure, effects }: Experiment): ChartBlock[] {
  return effects.map(({ setting, levels }) => {
    const edge = (sign: number) => levels.map(({ mean, spread }) => (spread === null ? null : mean + sign * spread));
    return {
      kind: "chart",
      title: t.effect({ setting, measure }),
      x: levels.map((_, x) => x),
      lines: [{ label: t.meanAndSpread(), tone: "c", values: levels.map((level) => level.mean) }],
      band: { tone: "c", low: edge(-1), high: edge(1) },
      x_label: setting,
      y_label: measure,
      ticks: levels.map(({ label }, x) => ({ x, label: shortened(label, Math.floor(36 / levels.length)) })),
    };
  });
}

export function groupTable(experiment: Experiment): TableBlock {
  const { measure, validationMeasure, show, varied, groups, chosen, baselines } = experiment;
  return {
    kind: "table",
    title: chosen === undefined ? t.table() : t.tableWithChosen(),
    head: [varied.join(" · ") || t.setting(), t.seeds(), validationMeasure, t.scoreMean({ measure }), t.spread()],
    rows: [
      ...groups.map(({ parts, scores, validation, mean, spread }, index) => [
        `${index + 1}. ${parts.join(" · ")}`,
        String(scores.length),
        validation === undefined ? "–" : show(validation),
        show(mean),
        spread === null ? "–" : show(spread),
      ]),
      ...baselines.map(({ label, score }) => [label, "–", "–", show(score), "–"]),
    ],
    marked: chosen,
  };
}
