import type { SpacingAnswer, SpacingTrial } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { percent } from "../../platform/ui/format";
import { replace } from "../../platform/ui/SetAside";
import { DIRECTIONS } from "./Curves";
import { settings } from "./settings";
import { t } from "./strings";
import { type Model, Strangers, type Trial } from "./trial";

/** The sentence as a network spaces it, and under that its probability of a space in every gap. */
function Spaced({ characters, answer, network }: { characters: string[]; answer: SpacingAnswer; network: number }) {
  const [{ name, tone }, { spaces, probabilities, wrong }] = [DIRECTIONS[network], answer];
  return (
    <div class={`shapes-answer tone-${tone}`}>
      <p class="row">
        <b>{name()}</b>
        {wrong && <span class="badge">{wrong.length > 0 ? t.wrongGaps({ count: wrong.length }) : t.allRight()}</span>}
      </p>
      <p class="shapes-spaced" lang="ko" data-testid="spaced">
        {characters.map((character, gap) => character + (spaces[gap] ? " " : "")).join("")}
      </p>
      <div class="shapes-gaps" aria-hidden="true">
        {characters.map((character, gap) => (
          <span key={gap}>
            <span class="hint">{character}</span>
            {gap < probabilities.length && (
              <i
                style={{ "--share": probabilities[gap] }}
                title={percent(probabilities[gap])}
                data-wrong={wrong?.includes(gap) || undefined}
              />
            )}
          </span>
        ))}
      </div>
    </div>
  );
}

function Answers({ characters, answers, studied, strangers }: SpacingTrial) {
  return (
    <>
      {answers.map((answer, network) => (
        <Spaced key={network} characters={characters} answer={answer} network={network} />
      ))}
      <p class="hint">
        {t.gapKey()} {studied ? t.studiedSentence() : t.newSentence()}
      </p>
      <Strangers characters={strangers} />
      <ChartTable
        caption={t.spaceProbability()}
        head={[t.gap(), ...DIRECTIONS.map(({ name }) => name())]}
        count={characters.length - 1}
        row={(gap) => [
          characters.slice(gap, gap + 2).join(" | "),
          ...answers.map((one) => percent(one.probabilities[gap])),
        ]}
      />
    </>
  );
}

export function useSpacingTrial(model: Model | null, examples: string[]): Trial {
  const { sentence } = settings;
  const { data, error } = useCall("shapes.space", model && { ...model, sentence: sentence.value });
  const another = () =>
    replace(settings, { sentence: examples[(examples.indexOf(sentence.value) + 1) % examples.length] });
  const controls = (
    <div class="controls">
      <Control setting={sentence} />
      <Button label={t.another()} testId="another" changes="sentence" onClick={another} />
    </div>
  );
  return { controls, error, result: data && <Answers {...data} />, text: data?.characters.join("") };
}
