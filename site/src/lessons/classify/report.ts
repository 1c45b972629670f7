/** A classifier's part of the report. */
import type { ReportParts } from "../../lab/lab";
import { facts, sentences } from "../../lab/report/report";
import { wordCode } from "../../platform/python/wording";
import { creditWords } from "../../platform/ui/SampleCredit";
import * as describe from "./describe";
import { TABS, t } from "./strings";
import { type ScoredRun, work } from "./workspace";

export function reportParts(run: ScoredRun): ReportParts {
  const { summary, overview, source } = run;
  const classes = overview.classes.map((name, index) => `${name} (${describe.count(overview.counts[index])})`);
  const [best] = describe.baselinesOf(summary).toSorted((a, b) => b.accuracy - a.accuracy);
  const findings = describe.said(summary.findings);
  const mistakes = summary.mistakes.length > 0 && describe.mistakeTable(summary);
  return {
    data: [
      facts(
        [TABS.data(), work.title(run)],
        [t.size(), describe.sizeWords(overview)],
        [t.classes(), classes.join(", ")],
      ),
      sentences(
        source.kind === "sample" && wordCode(`classify.sample_${source.name}_about`),
        describe.columnWords(overview.choices),
        ...describe.said(overview.notes),
      ),
    ],
    method: [
      facts(
        [t.model(), describe.settingsTitle(summary.settings)],
        [t.parameters(), describe.count(summary.parameters)],
        [t.split(), describe.splitWords(summary)],
      ),
      summary.curve.length > 0 && describe.curveChart(summary.curve),
    ],
    results: [
      [
        t.sectionScores(),
        [describe.scoreTable(run), sentences(...findings), describe.confusionTable(summary), mistakes],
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
