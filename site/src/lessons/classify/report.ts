/** The classification report. Its written parts are those of the forecast report, so one rubric marks both. */
import { computed } from "@preact/signals";
import type { WrittenBlock } from "../../generated/labs";
import { ownName } from "../../lab/report/Cover";
import { citation, facts, predictionRemark, reportOf, sentences } from "../../lab/report/report";
import { NOTES, t as words } from "../../lab/report/strings";
import { wordCode } from "../../platform/python/wording";
import { creditWords } from "../../platform/ui/SampleCredit";
import {
  comparisonChart,
  comparisonTable,
  confusionTable,
  count,
  curveChart,
  dataTitle,
  mistakeTable,
  runsTable,
  said,
  scoreTable,
  settingsTitle,
  sizeWords,
  splitWords,
} from "./describe";
import { PROMPTS, TABS, t } from "./strings";
import { chosen, dataKey, focus, isScored, notes, placeKey, predicted, restored, runs, shelves } from "./workspace";

export function written(name: keyof typeof PROMPTS, more: Partial<WrittenBlock> = {}): WrittenBlock {
  const text = notes.value[name] ?? "";
  return { kind: "written", name, label: NOTES[name](), prompt: PROMPTS[name](), text, ...more };
}

export function write(name: string, text: string): void {
  notes.value = { ...notes.value, [name]: text };
}

/** The chosen run; failing that, the newest. */
export const reported = computed(() => [chosen.value, ...runs.value.toReversed()].find(isScored));

// Apart from the student's words, so that typing redraws no chart.
const computedParts = computed(() => {
  const run = reported.value;
  if (!run) return { data: [], method: [], result: [] };
  const { summary, overview, source } = run;
  const onSameData = (other: Parameters<typeof placeKey>[0]) => placeKey(other) === placeKey(run);
  const rivals = runs.value.filter(onSameData);
  const classes = overview.classes.map((name, index) => `${name} (${count(overview.counts[index])})`);
  return {
    data: [
      facts([TABS.data(), dataTitle(run)], [t.size(), sizeWords(overview)], [t.classes(), classes.join(", ")]),
      sentences(source.kind === "sample" && wordCode(`classify.sample_${source.name}_about`), ...said(overview.notes)),
    ],
    method: [
      facts(
        [t.model(), settingsTitle(summary.settings)],
        [t.parameters(), count(summary.parameters)],
        [t.split(), splitWords(summary)],
      ),
      summary.curve.length > 0 && curveChart(summary.curve),
      rivals.length > 1 && runsTable(rivals, run),
      ...[...shelves.comparisons.items.values()]
        .filter(onSameData)
        .flatMap((one) => [comparisonChart(one), comparisonTable(one), sentences(...said(one.summary.findings))]),
    ],
    result: [
      scoreTable(run),
      sentences(...said(summary.findings)),
      confusionTable(summary),
      summary.mistakes.length > 0 && mistakeTable(summary),
    ],
  };
});

export const report = computed(() => {
  const [run, { data, method, result }] = [reported.value, computedParts.value];
  const at = run ?? focus.value;
  const { prediction = "", origin = "" } = notes.value;
  const remark = predictionRemark(prediction, predicted.value[dataKey(at)]);
  const source = run?.credit ? creditWords(run.credit) : origin.trim() && words.originCited({ origin: origin.trim() });
  return reportOf(t.reportTitle(), ownName(), [
    [words.sectionQuestion(), [written("question"), written("prediction", remark ? { remark } : {})]],
    [TABS.data(), [written("origin", { optional: !at.file }), ...data, written("features")]],
    [words.sectionMethod(), [...method, written("method")]],
    [t.sectionScores(), result],
    [words.sectionDiscussion(), [written("interpretation"), written("limits")]],
    [words.sectionSources(), [sentences(source, citation())]],
  ]);
});

export function reportToKeep() {
  if (!restored.value) return undefined;
  return Object.values(notes.value).some(Boolean) || reported.value?.file ? report.value : null;
}
