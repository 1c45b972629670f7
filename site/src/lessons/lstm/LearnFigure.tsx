/** A tiny LSTM learns to recall a digit, and its input gate is shown beside the hand-set one. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { charactersOf } from "../../figures/stepper/characters";
import { visible } from "../../figures/stepper/moment";
import { StepperText } from "../../figures/stepper/StepperText";
import type { Checkpoint, Recall } from "../../generated/labs";
import limits from "../../generated/limits.json";
import { useCall, useJob } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { percent } from "../../platform/ui/format";
import { JobControls } from "../../platform/ui/JobControls";
import { PracticeChart } from "./PracticeChart";
import { settings } from "./settings";
import { learning as t } from "./strings";

const { updates: UPDATES, length: LENGTH } = limits.gate_learning;

type RowProps = { title: string; characters: string[]; heights?: number[]; marks?: number[]; class: string };

/** A bar over each character, from 0 to 1. */
function Bars({ title, characters, heights, marks = [], class: look }: RowProps) {
  return (
    <div class={`learning-bars ${look}`} data-testid={look}>
      <p class="chart-title">{title}</p>
      <div aria-hidden="true" style={{ "--count": characters.length }}>
        {characters.map((character, index) => (
          <span
            key={index}
            class={marks.includes(index) ? "starred" : undefined}
            style={{ "--open": heights?.[index] ?? 0 }}
            data-value={heights?.[index]}
          >
            {visible(character)}
          </span>
        ))}
      </div>
    </div>
  );
}

function verdict({ right, digits }: Recall, updates: number): string {
  if (right === null) return digits.length === 0 ? t.noDigit() : t.manyDigits();
  return !right ? t.wrong() : updates === 0 ? t.lucky() : t.right();
}

function narrate(characters: string[], now?: Checkpoint, recall?: Recall): string {
  if (characters.length === 0) return t.empty();
  if (!now || !recall) return t.invitation();
  const values = { answer: recall.answer, chance: percent(recall.probabilities[recall.answer]) };
  const warning = characters.length > LENGTH.max ? t.tooLong({ most: LENGTH.max }) : "";
  return [(now.updates === 0 ? t.untrained : t.answers)(values), verdict(recall, now.updates), warning].join(" ");
}

export function LearnFigure() {
  const text = settings.sentence.value ?? t.sample();
  const characters = charactersOf(text);
  const [seed, practice] = [settings.seed.value, settings.practice.value];
  const marks = characters.flatMap((character, index) => (/^\p{Nd}/u.test(character) ? index : []));
  const handSet = useCall("stepper.read", { cell: "lstm", characters, marks });

  const run = useJob("gate_learning.train");
  const trainedSeed = useRef<number | null>(null);
  const train = () => {
    trainedSeed.current = seed;
    run.start({ seed });
  };
  useLayoutEffect(() => {
    if (practice !== null && trainedSeed.current !== seed) train();
  }, [practice, seed]);

  const checkpoints = practice === null ? [] : run.progress;
  const now = checkpoints.filter(({ updates }) => updates <= (practice ?? 0)).at(-1);
  const asked = now && characters.length > 0 ? { weights: now.weights, characters } : null;
  const recalled = useCall("gate_learning.recall", asked);
  // The bars and the sentence wait for an answer to this text.
  const recall = asked && recalled.data?.gate.length === characters.length ? recalled.data : undefined;
  const handSetGate = handSet.data?.walk.values.i[0];
  // A stopped run leaves the figure idle, so that nothing takes it for a result.
  const sources = [
    handSet,
    ...(trainedSeed.current === null ? [] : [run]),
    ...(asked ? [{ ...recalled, waiting: false }] : []),
  ];
  const retype = (next: string) => (settings.sentence.value = next);
  const begin = () => {
    train();
    settings.practice.value = UPDATES.max;
  };
  const learned = now ? t.learned({ updates: now.updates }) : t.toLearn();

  return (
    <Figure title={t.title()} sources={sources} class="learning">
      <div class="learning-bench split-wide">
        <div class="stack">
          <StepperText name="sentence" bare={false} label={t.yourSentence()} value={text} onChange={retype} />
          <Bars title={t.handSet()} {...{ characters, marks }} heights={handSetGate} class="hand-set" />
          <Bars title={learned} characters={characters} heights={recall?.gate} class="learned" />
        </div>
        <div class="stack">
          <JobControls run={run} share={(checkpoints.at(-1)?.updates ?? 0) / UPDATES.max} onStart={begin} />
          <PracticeChart checkpoints={checkpoints} now={now} />
        </div>
        <p class="narration" role="status" data-testid="recalled">
          {narrate(characters, now, recall)}
        </p>
        <Bars title={t.chances()} characters={[..."0123456789"]} heights={recall?.probabilities} class="chances" />
      </div>
      {!isHidden("seed") && (
        <Fold summary={t.otherStart()}>
          <Control setting={settings.seed} compact />
        </Fold>
      )}
      <ChartTable
        caption={t.title()}
        head={[t.character(), t.handSet(), t.toLearn()]}
        count={characters.length}
        row={(at) => [
          visible(characters[at]),
          ...[handSetGate, recall?.gate].map((gate) => (gate?.[at] === undefined ? "–" : percent(gate[at]))),
        ]}
      />
    </Figure>
  );
}
