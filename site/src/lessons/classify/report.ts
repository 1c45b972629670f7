/** A classifier's part of the report. */
import type { ReportParts } from "../../lab/lab";
import { facts, sentences } from "../../lab/report/report";
import { wordCode } from "../../platform/python/wording";
import { creditWords } from "../../platform/ui/SampleCredit";
import {
  baselinesOf,
  columnWords,
  confusionTable,
  count,
  curveChart,
  mistakeTable,
  said,
  scoreTable,
  settingsTitle,
  sizeWords,
  splitWords,
} from "./describe";
import { TABS, t } from "./strings";
import { type ScoredRun, work } from "./workspace";

export function reportParts(run: ScoredRun): ReportParts {
  const { summary, overview, source } = run;
  const classes = overview.classes.map((name, index) => `${name} (${count(overview.counts[index])})`);
  const [best] = baselinesOf(summary).toSorted((a, b) => b.accuracy - a.accuracy);
  const findings = said(summary.findings);
  return {
    data: [
      facts([TABS.data(), work.title(run)], [t.size(), sizeWords(overview)], [t.classes(), classes.join(", ")]),
      sentences(
        source.kind === "sample" && wordCode(`classify.sample_${source.name}_about`),
        columnWords(overview.choices),
        ...said(overview.notes),
      ),
    ],
    method: [
      facts(
        [t.model(), settingsTitle(summary.settings)],
        [t.parameters(), count(summary.parameters)],
        [t.split(), splitWords(summary)],
      ),
      summary.curve.length > 0 && curveChart(summary.curve),
    ],
    results: [
      [
        t.sectionScores(),
        [
          scoreTable(run),
          sentences(...findings),
          confusionTable(summary),
          summary.mistakes.length > 0 && mistakeTable(summary),
        ],
      ],
    ],
    credit: run.credit && creditWords(run.credit),
    outcome: {
      verdict: findings[0],
      measure: t.testAccuracy(),
      network: summary.test.accuracy,
      method: best.label,
      simple: best.accuracy,
      higher_is_better: true,
    },
  };
}
