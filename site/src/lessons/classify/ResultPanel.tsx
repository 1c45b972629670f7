/** The chosen run's scores, always beside its baselines. */

import type { AccuracyPoint } from "../../generated/labs";
import { RunHeading } from "../../lab/RunList";
import { BlockChart, BlockTable, Sentences } from "../../lab/report/BlockViews";
import { Button } from "../../platform/ui/Button";
import { Notice } from "../../platform/ui/Notice";
import { Value } from "../../platform/ui/Value";
import * as describe from "./describe";
import { type ClassifyJobs, lab } from "./lab";
import { t } from "./strings";
import { isScored, type ScoredRun, type Summary, work } from "./workspace";

type Look = (example?: Summary["mistakes"][number]) => void;

function Scores({ run }: { run: ScoredRun }) {
  const [{ summary }, rows] = [run, describe.scoresOf(run)];
  return (
    <div class="stack">
      <p class="chart-title">{describe.scoresTitle(summary)}</p>
      <div class="classify-bars classify-scores">
        {rows.map(({ name, label, tone, accuracy }) => (
          <div key={name} style={{ "--share": accuracy }}>
            <span>{label}</span>
            <span class="bar" style={{ color: `var(--${tone})` }} />
            <Value value={accuracy} show={describe.share} testId={`accuracy-${name}`} />
          </div>
        ))}
      </div>
      <p class="hint">
        {describe.rangeWords(summary)}. {describe.splitWords(summary)}
      </p>
    </div>
  );
}

function Confusion({ summary }: { summary: Summary }) {
  function shaded(text: string, actual: number, column: number) {
    const [counts, answered] = [summary.test.confusion[actual], column - 1];
    if (!(answered in counts)) return text;
    const depth = counts[answered] / (counts.reduce((sum, one) => sum + one) || 1);
    const style = { "--tone": `var(--${answered === actual ? "good" : "error"})`, "--depth": depth };
    return (
      <span class="classify-shaded" style={style}>
        {text}
      </span>
    );
  }
  return (
    <div data-testid="confusion">
      <BlockTable block={describe.confusionTable(summary)} cell={shaded} />
    </div>
  );
}

function Mistakes({ summary, onLook }: { summary: Summary; onLook: Look }) {
  if (summary.mistakes.length === 0) return <p class="hint">{t.noMistakes()}</p>;
  function cell(text: string, row: number, column: number) {
    if (column > 0) return text;
    return <Button label={text} class="classify-link" testId="mistake" onClick={() => onLook(summary.mistakes[row])} />;
  }
  return (
    <div class="classify-mistakes">
      <BlockTable block={describe.mistakeTable(summary)} cell={cell} />
      <p class="hint">{t.pressToLook()}</p>
    </div>
  );
}

export function ResultPanel({ jobs, onLook }: { jobs: ClassifyJobs; onLook: Look }) {
  const run = work.chosen.value;
  const curve = jobs.kind === "train" ? jobs.progress.filter((item): item is AccuracyPoint => "step" in item) : [];
  if (!run || (jobs.busy && jobs.kind === "train")) {
    if (curve.length === 0) return <p class="bench-empty">{jobs.busy ? jobs.controls.phase : t.noResult()}</p>;
    return (
      <div data-testid="curve" data-points={curve.length}>
        <BlockChart block={describe.curveChart(curve)} height={300} xRange={[0, curve[0].steps]} />
      </div>
    );
  }
  const heading = (
    <RunHeading lab={lab} run={run}>
      <Button label={t.lookInside()} class="classify-link" testId="look-inside" onClick={() => onLook()} />
    </RunHeading>
  );
  if (!isScored(run)) {
    return (
      <>
        {heading}
        <p class="bench-empty">{t.unscored()}</p>
      </>
    );
  }
  const { summary } = run;
  const [verdict, ...remarks] = describe.said(summary.findings);
  const won = summary.findings[0]?.code.startsWith("classify.beats_");
  return (
    <>
      {heading}
      <Notice kind={won ? "good" : "warning"}>
        <p data-testid="verdict" data-code={summary.findings[0]?.code}>
          {verdict}
        </p>
      </Notice>
      <div class="classify-pair split">
        <Scores run={run} />
        <div class="stack">
          {summary.curve.length > 0 && <BlockChart block={describe.curveChart(summary.curve)} height={150} />}
          {remarks.length > 0 && <Sentences of={remarks} />}
        </div>
        <Confusion summary={summary} />
        <Mistakes summary={summary} onLook={onLook} />
      </div>
    </>
  );
}
