import type { SpacingAnswer } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { ChartTable } from "../../platform/ui/DataTable";
import { ErrorNotice } from "../../platform/ui/Figure";
import { percent } from "../../platform/ui/format";
import { DIRECTIONS } from "./Curves";
import { settings } from "./settings";
import { t } from "./strings";
import { type Model, Strangers, type Trial } from "./trial";

/** The sentence as a network spaces it, and under that its chance of a space in every gap. */
function Spaced({ characters, answer }: { characters: string[]; answer: SpacingAnswer }) {
  return (
    <>
      <p class="shapes-spaced" lang="ko" data-testid="spaced">
        {characters.map((character, gap) => character + (answer.spaces[gap] ? " " : "")).join("")}
      </p>
      <div class="shapes-gaps" aria-hidden="true">
        {characters.map((character, gap) => (
          <span key={gap}>
            {character}
            {gap < answer.probabilities.length && (
              <i
                style={{ "--share": answer.probabilities[gap] }}
                title={percent(answer.probabilities[gap])}
                data-wrong={answer.wrong?.includes(gap) || undefined}
              />
            )}
          </span>
        ))}
      </div>
    </>
  );
}

export function useSpacingTrial(model: Model | null, examples: string[]): Trial {
  const sentence = settings.sentence.value;
  const { data, error } = useCall("shapes.space", model && { ...model, sentence });
  const another = () => {
    settings.sentence.value = examples[(examples.indexOf(sentence) + 1) % examples.length];
  };
  const view = (
    <>
      <div class="controls">
        <Control setting={settings.sentence} />
        {!isHidden("sentence") && (
          <button type="button" data-testid="another" onClick={another}>
            {t.another()}
          </button>
        )}
      </div>
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        data && (
          <>
            {data.answers.map((answer, index) => (
              <div key={index} class={`shapes-answer tone-${DIRECTIONS[index].tone}`}>
                <p class="row">
                  <b>{DIRECTIONS[index].name()}</b>
                  {answer.wrong && (
                    <span class="badge">
                      {answer.wrong.length > 0 ? t.wrongGaps({ count: answer.wrong.length }) : t.allRight()}
                    </span>
                  )}
                </p>
                <Spaced characters={data.characters} answer={answer} />
              </div>
            ))}
            <p class="hint">
              {t.gapKey()} {data.studied ? t.studiedSentence() : t.newSentence()}
            </p>
            <Strangers characters={data.strangers} />
            <ChartTable
              caption={t.spaceChance()}
              head={[t.gap(), ...DIRECTIONS.map(({ name }) => name())]}
              count={data.characters.length - 1}
              row={(gap) => [
                data.characters.slice(gap, gap + 2).join(" | "),
                ...data.answers.map(({ probabilities }) => percent(probabilities[gap])),
              ]}
            />
          </>
        )
      )}
    </>
  );
  return { view, text: data?.characters.join("") };
}
