import type { ComponentChildren } from "preact";
import { BlockChart, BlockTable } from "../report/BlockViews";
import { dotPlot, type Experiment, effectCharts, groupTable } from "./blocks";
import "./experiments.css";

/** The dot plot beside the verdict, which is `children`; then the table, and the score against each varied setting. */
export function ExperimentView({ experiment, children }: { experiment: Experiment; children: ComponentChildren }) {
  return (
    <div class="experiment" data-testid="experiment" data-groups={experiment.groups.length}>
      <div class="stack">
        <BlockChart block={dotPlot(experiment)} height={210} />
        <BlockTable block={groupTable(experiment)} />
      </div>
      <div class="stack">
        <div class="stack experiment-verdict">{children}</div>
        {effectCharts(experiment).map((block) => (
          <BlockChart key={block.title} block={block} height={140} />
        ))}
      </div>
    </div>
  );
}
