/** One-button comparisons: see whether the differences between settings are more than seeds or luck would make. */
import type { ComponentChildren } from "preact";
import { Button } from "../../platform/ui/Button";
import { Select } from "../../platform/ui/inputs";
import type { Jobs } from "../jobs";
import type { Lab } from "../lab";
import { comparisonTitle, optionsOf } from "../names";
import { BlockChart, BlockTable, Sentences } from "../report/BlockViews";
import { t } from "../strings";
import { RemoveButton } from "../Undo";
import type { Made } from "../workspace";
import { dotPlot, effectCharts, groupTable } from "./blocks";

/** The dot plot beside the verdict; then the table, and the score against each varied setting. */
function Outcome({ lab, jobs, comparison }: { lab: Lab; jobs: Jobs; comparison: Made }) {
  const experiment = lab.experiment(comparison);
  const { groups, chosen, findings, account } = experiment;
  const [[code, ...codes], [verdict, ...reasons]] = [
    findings.map(({ code }) => code),
    findings.map(({ text }) => text),
  ];
  function trainChosen(index: number) {
    lab.work.chooseComparison(comparison);
    jobs.perform("train", (job) => lab.trainGroup(job, comparison, index));
    lab.work.options.settings.tab.value = "result";
  }
  return (
    <div class="split experiment" data-testid="experiment" data-groups={groups.length}>
      <div class="stack">
        <BlockChart block={dotPlot(experiment)} height={210} />
        <BlockTable block={groupTable(experiment)} />
      </div>
      <div class="stack">
        <div class="stack experiment-verdict">
          {verdict && (
            <p
              class={`notice notice-${experiment.hasWinner ? "good" : "info"}`}
              data-testid="experiment-verdict"
              data-code={code}
              data-done={groups.flatMap(({ scores }) => scores).length}
            >
              {verdict}
            </p>
          )}
          {reasons.length > 0 && <Sentences of={reasons} codes={codes} testId="experiment-findings" />}
          <p class="hint">
            {account} {experiment.advice}
          </p>
          {chosen !== undefined && (
            <Button
              label={t.trainChosen({ setting: groups[chosen].parts.join(" · ") })}
              testId="open-chosen"
              disabled={jobs.busy}
              onClick={() => trainChosen(chosen)}
            />
          )}
        </div>
        {effectCharts(experiment).map((block) => (
          <BlockChart key={block.title} block={block} height={140} />
        ))}
      </div>
    </div>
  );
}

type Props = {
  lab: Lab;
  jobs: Jobs;
  /** How many runs the ticks come to. */
  count: number;
  ready: boolean;
  onStart(): void;
  /** Said while there is no comparison to show. */
  hint?: ComponentChildren;
  /** The ticks. */
  children: ComponentChildren;
};

export function ComparePanel({ lab, jobs, count, ready, onStart, hint, children }: Props) {
  const [{ work }, disabled] = [lab, !ready || jobs.busy];
  const [all, shown] = [work.comparisons.value, work.chosenComparison.value];
  function show(id: string) {
    const wanted = all.find((one) => one.id === id);
    if (wanted) work.chooseComparison(wanted);
  }
  return (
    <>
      <div class="controls bench-ticks">
        {children}
        <Button
          label={t.compareStart({ count })}
          class="primary"
          testId="compare"
          disabled={disabled}
          onClick={onStart}
        />
      </div>
      {shown ? (
        <Outcome lab={lab} jobs={jobs} comparison={shown} />
      ) : (
        <div class="bench-empty">
          <p>{t.compareAbout()}</p>
          {hint && <p>{hint}</p>}
        </div>
      )}
      {all.length > 0 && (
        <div class="row bench-views">
          <Select
            bare
            name="experiment"
            label={t.comparing()}
            value={shown?.id ?? ""}
            options={optionsOf(all, (one) => comparisonTitle(lab, one), !shown && t.otherComparisons())}
            onChange={show}
          />
          {shown && (
            <RemoveButton
              {...{ work, id: shown.id, name: t.comparisonNumber({ number: shown.number }), label: t.remove() }}
              disabled={jobs.busy}
              testId="remove-comparison"
            />
          )}
        </div>
      )}
    </>
  );
}
