/** Self-attention in lesson 7's race, with what it has learned to look at drawn on a sentence. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { Arena } from "../../figures/race/Arena";
import { THREE } from "../../figures/race/contestants";
import { t as race, words } from "../../figures/race/strings";
import type { AttentionLineUp, AttentionRace } from "../../generated/labs";
import { useCall, useJob } from "../../platform/python/hooks";
import { shelf } from "../../platform/state/shelf";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief, percent } from "../../platform/ui/format";
import { JobControls } from "../../platform/ui/JobControls";
import { Value } from "../../platform/ui/Value";
import { settings } from "./settings";
import { t } from "./strings";

const LABELLED_SHARE = 0.1;

/** Finished races, by their settings. */
const races = shelf<AttentionRace>("attention", 1, {
  keep: "work",
  check: v.object({
    scores: v.array(v.object({ step: v.number(), accuracy: v.object({}), passed_at: v.object({}) })),
    shares: v.array(v.number()),
  }),
});

function Sentence({ sentence, openers, shares }: Pick<AttentionLineUp, "sentence" | "openers"> & { shares: number[] }) {
  return (
    <div>
      <p class="chart-title">{t.looksAt()}</p>
      <ol class="summary-sentence" data-testid="sentence">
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

function Costs({ sentence, pairs }: AttentionLineUp) {
  const length = sentence.length;
  return (
    <table class="summary-costs">
      <thead>
        <tr>
          <th scope="col">{t.toRead({ length })}</th>
          <th scope="col">{t.hops()}</th>
          <th scope="col">{t.rounds()}</th>
          <th scope="col">{t.work()}</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">LSTM</th>
          <td>{length - 1}</td>
          <td>{length}</td>
          <td>{length}</td>
        </tr>
        <tr>
          <th scope="row">{t.attention()}</th>
          <td>1</td>
          <td>1</td>
          <td>
            {length}² = <Value value={pairs} show={brief} testId="pairs" />
          </td>
        </tr>
      </tbody>
    </table>
  );
}

export function AttentionLab() {
  const { distance, seed, task, positions } = settings;
  const rules = { distance: distance.value, seed: seed.value, task: task.value, positions: positions.value };
  const key = Object.values(rules).join();
  const lineUp = useCall("summary.line_up", rules);
  const run = useJob("summary.race_attention");
  const started = useSignal("");
  const current = started.value === key;
  useLayoutEffect(() => {
    if (!current) run.stop();
  }, [current]);

  async function start() {
    started.value = key;
    const result = await run.start(rules);
    if (result) races.put(key, result);
  }

  const { data } = lineUp;
  const finished = races.items.get(key);
  const job = current ? run : { ...run, state: finished ? ("done" as const) : ("idle" as const), error: undefined };
  const last = current ? run.progress.at(-1) : undefined;
  const shown = last ?? (current ? undefined : finished) ?? data?.untrained;
  const contestants = [{ name: "attention", label: t.attention(), tone: "o", dash: [2, 2] }, THREE[1], THREE[0]];
  return (
    <Figure title={t.attentionTitle()} sources={[lineUp, job]} tools={<Control setting={task} bare />}>
      <div class="controls">
        <Control setting={distance} />
        <Control setting={seed} compact />
        <Control setting={positions} />
        <JobControls
          run={job}
          onStart={start}
          share={(last?.scores.at(-1)?.step ?? 0) / (data?.steps ?? 1)}
          label={race.start()}
        />
      </div>
      {data && shown && (
        <>
          <Arena
            scores={shown.scores}
            steps={data.steps}
            passMark={data.pass_mark}
            over={job.state === "done"}
            contestants={contestants}
            height={190}
          />
          <div class="summary-beside">
            {shown.shares.length === data.sentence.length && <Sentence {...data} shares={shown.shares} />}
            <Costs {...data} />
          </div>
        </>
      )}
    </Figure>
  );
}
