/** Self-attention in lesson 7's race, with what it has learned to look at drawn on a sentence. */
import * as v from "valibot";
import { Arena } from "../../figures/race/Arena";
import { THREE } from "../../figures/race/contestants";
import { USUAL } from "../../figures/race/races";
import { words } from "../../figures/race/strings";
import { useRace } from "../../figures/race/useRace";
import type { AttentionLineUp, AttentionRace } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { shelf } from "../../platform/state/shelf";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief, percent } from "../../platform/ui/format";
import { JobControls } from "../../platform/ui/JobControls";
import { Table } from "../../platform/ui/Table";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const LABELLED_SHARE = 0.1;

const score = v.object({
  step: v.number(),
  accuracy: v.object({}),
  passed_at: v.object({}),
  shares: v.array(v.number()),
});
/** Finished races, by their settings. */
const races = shelf<AttentionRace>("attention", 1, { keep: "work", check: v.object({ scores: v.array(score) }) });

function Sentence({ sentence, openers, shares }: Pick<AttentionLineUp, "sentence" | "openers"> & { shares: number[] }) {
  return (
    <div>
      <p class="chart-title">{t.looksAt()}</p>
      <ol class="summary-sentence row plain-list" data-testid="sentence">
        {sentence.map((token, index) => (
          <li
            key={index}
            class={openers.includes(index) || index === sentence.length - 1 ? "summary-key" : undefined}
            data-value={shares[index]}
            title={percent(shares[index])}
            style={{ "--depth": Math.sqrt(shares[index]) }}
          >
            {words()[token]}
            {shares[index] >= LABELLED_SHARE && <small>{percent(shares[index])}</small>}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Costs({ sentence: { length }, pairs }: AttentionLineUp) {
  const work = [`${length}² = `, <Value key="pairs" value={pairs} show={brief} testId="pairs" />];
  const rows = [
    ["LSTM", length - 1, length, length],
    [t.attention(), 1, 1, work],
  ];
  return <Table class="summary-costs" head={[t.toRead({ length }), t.hops(), t.rounds(), t.work()]} rows={rows} />;
}

export function AttentionLab() {
  const { distance, seed, task, positions } = settings;
  const rules = { distance: distance.value, seed: seed.value, task: task.value, positions: positions.value };
  const key = Object.values(rules).join();
  const lineUp = useCall("summary.line_up", rules);
  const { job, controls, arena } = useRace("summary.race_attention", rules, {
    finished: races.items.get(key),
    keep: (result) => races.put(key, result),
    steps: USUAL.steps,
  });
  const { data } = lineUp;
  const shares = (arena.scores.at(-1) ?? data?.score)?.shares;
  const contestants = [{ name: "attention", label: t.attention(), tone: "o", dash: [2, 2] }, THREE[1], THREE[0]];
  return (
    <Figure title={t.attentionTitle()} sources={[lineUp, job]} tools={<Control setting={task} bare />}>
      <div class="controls">
        <Control setting={distance} />
        <Control setting={seed} compact />
        <Control setting={positions} />
        <JobControls {...controls} />
      </div>
      {data && (
        <>
          <Arena {...arena} lineUp={data} contestants={contestants} height={190} />
          <div class="summary-beside split" data-watch={job.state === "idle" || undefined}>
            {shares?.length === data.sentence.length && <Sentence {...data} shares={shares} />}
            <Costs {...data} />
          </div>
        </>
      )}
    </Figure>
  );
}
