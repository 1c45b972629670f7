/** One-button comparisons: see whether the differences between settings are more than seeds or luck would make. */
import type { ComponentChildren } from "preact";
import { Select } from "../../platform/ui/inputs";
import type { Jobs } from "../jobs";
import type { Lab } from "../lab";
import { comparisonTitle } from "../names";
import { BlockChart, BlockTable } from "../report/BlockViews";
import { t } from "../strings";
import { RemoveButton } from "../Undo";
import type { Made } from "../workspace";
import { dotPlot, effectCharts, groupTable } from "./blocks";
import "./experiments.css";

/** The dot plot beside the verdict; then the table, and the score against each varied setting. */
function Outcome({ lab, jobs, comparison }: { lab: Lab; jobs: Jobs; comparison: Made }) {
  const experiment = lab.experiment(comparison);
  const { groups, chosen, findings, account } = experiment;
  const [headline, ...reasons] = findings;
  function trainChosen(index: number) {
    lab.work.chooseComparison(comparison);
    jobs.perform("train", (job) => lab.trainGroup(job, comparison, index));
    lab.work.options.settings.tab.value = "result";
  }
  return (
    <div class="experiment" data-testid="experiment" data-groups={groups.length}>
      <div class="stack">
        <BlockChart block={dotPlot(experiment)} height={210} />
        <BlockTable block={groupTable(experiment)} />
      </div>
      <div class="stack">
        <div class="stack experiment-verdict">
          {headline && (
            <p
              class={`notice notice-${experiment.hasWinner ? "good" : "info"}`}
              data-testid="experiment-verdict"
              data-code={headline.code}
              data-done={groups.reduce((sum, { scores }) => sum + scores.length, 0)}
            >
              {headline.text}
            </p>
          )}
          {reasons.length > 0 && (
            <ul
              class="bench-sentences"
              data-testid="experiment-findings"
              data-codes={reasons.map(({ code }) => code).join(" ")}
            >
              {reasons.map(({ text }) => (
                <li key={text}>{text}</li>
              ))}
            </ul>
          )}
          <p class="hint">
            {account} {experiment.advice}
          </p>
          {chosen !== undefined && (
            <button type="button" data-testid="open-chosen" disabled={jobs.busy} onClick={() => trainChosen(chosen)}>
              {t.trainChosen({ setting: groups[chosen].parts.join(" · ") })}
            </button>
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
  const { work } = lab;
  const [all, shown] = [work.comparisons.value, work.chosenComparison.value];
  return (
    <>
      <div class="controls bench-ticks">
        {children}
        <button type="button" class="primary" data-testid="compare" disabled={!ready || jobs.busy} onClick={onStart}>
          {t.compareStart({ count })}
        </button>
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
          <Select<Made | undefined>
            bare
            name="experiment"
            label={t.comparing()}
            value={shown}
            options={[
              ...(shown ? [] : [[undefined, t.otherComparisons()] as [undefined, string]]),
              ...all.map((one): [Made, string] => [one, comparisonTitle(lab, one)]),
            ]}
            onChange={(one) => one && work.chooseComparison(one)}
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
