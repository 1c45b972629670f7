/** The student builds a sentence, and the three networks answer it. */

import { size } from "../../figures/reach/sizes";
import { moveFocus } from "../../figures/stepper/Tape";
import type { RaceAnswer, RaceAnswers } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { brief, percent } from "../../platform/ui/format";
import { Slider } from "../../platform/ui/inputs";
import { LineChart } from "../../platform/ui/LineChart";
import { Notice } from "../../platform/ui/Notice";
import { CELLS, type Cell, contestants, lineOf } from "./races";
import { chosenSentence, MOST_FILLERS, settings } from "./settings";
import { meaning, t, words } from "./strings";

const FIRST_FILLER = 4;

function setFillers(fillers: number[]): void {
  settings.fillers.value = fillers.join("");
}

/** One tab stop for all the fillers: the arrow keys move along them, and the focus stays when one goes. */
function Sentence({ reply, fillers }: { reply: RaceAnswers; fillers: number[] }) {
  const names = words();
  const remove = (index: number, chip: HTMLElement) => {
    if (index === fillers.length - 1) (chip.previousElementSibling as HTMLElement).focus();
    setFillers(fillers.filter((_, other) => other !== index));
  };
  return (
    <div class="memory-chips" role="toolbar" aria-label={t.sentence()} data-testid="sentence" onKeyDown={moveFocus}>
      <b class="memory-word" tabIndex={-1}>
        {names[reply.sentence[0]]}
      </b>
      {fillers.map((filler, index) => (
        <button
          key={index}
          type="button"
          tabIndex={index === 0 ? 0 : -1}
          disabled={isHidden("fillers")}
          aria-label={t.removeFiller({ position: index + 2, word: names[FIRST_FILLER + filler] })}
          onClick={(event) => remove(index, event.currentTarget)}
        >
          {names[FIRST_FILLER + filler]}
        </button>
      ))}
      <b class="memory-word">{names[reply.sentence[reply.sentence.length - 1]]}</b>
      <b>→ {meaning(reply.liked)}</b>
    </div>
  );
}

function FillerControls({ fillers }: { fillers: number[] }) {
  const names = words().slice(FIRST_FILLER);
  const resize = (length: number) => setFillers(Array.from({ length }, (_, n) => fillers[n] ?? n % names.length));
  return (
    <>
      <fieldset class="field" disabled={fillers.length >= MOST_FILLERS}>
        <legend class="field-label">{t.addFiller()}</legend>
        <div class="memory-chips" data-testid="palette">
          {names.map((name, filler) => (
            <button key={filler} type="button" onClick={() => setFillers([...fillers, filler])}>
              {name}
            </button>
          ))}
        </div>
      </fieldset>
      <Slider
        name="fillers"
        label={t.fillers()}
        value={fillers.length}
        onChange={resize}
        min={0}
        max={MOST_FILLERS}
        step={1}
      />
    </>
  );
}

function Answer({ cell, liked, confidence, guessed, right }: RaceAnswer & { cell: Cell }) {
  return (
    <li class={`memory-card tone-${cell}`} data-testid={`answer-${cell}`}>
      <b>{cell.toUpperCase()}</b>
      <span class="value">{meaning(liked)}</span>
      <span class="hint">{(guessed ? t.guess : t.confidence)({ share: percent(confidence) })}</span>
      <span class={right ? "memory-good" : "memory-bad"}>{right ? t.right() : t.wrong()}</span>
    </li>
  );
}

export function AskFigure() {
  const { rules, weights, caption } = contestants();
  const sentence = chosenSentence();
  const call = useCall("memory.ask", { rules, weights, sentence }, { restingOn: rules.distance });
  const reply = call.data;
  const fillers = sentence.fillers ?? reply?.fillers ?? [];
  const restore = () => {
    settings.fillers.value = null;
  };
  return (
    <Figure title={t.askTitle()} sources={[call]} tools={<span class="hint">{caption}</span>}>
      {reply && (
        <>
          <div class="controls">
            <Control setting={settings.opener} />
            <Control setting={settings.verdict} />
            {!isHidden("fillers") && <FillerControls fillers={fillers} />}
          </div>
          <Sentence reply={reply} fillers={fillers} />
          {!isHidden("fillers") && <p class="hint">{t.removeHint()}</p>}
          {weights && !reply.trained_length && (
            <Notice kind="warning">
              {t.otherLength({ distance: reply.sentence.length - 1, trained: rules.distance })}{" "}
              <button type="button" onClick={restore}>
                {t.backToLength()}
              </button>
            </Notice>
          )}
          <div class="memory-arena">
            <LineChart
              log
              title={t.gradients()}
              yLabel={t.logAxis()}
              x={reply.sentence.map((_, index) => index + 1)}
              lines={CELLS.map((cell) => ({ ...lineOf(cell), values: reply.answers[cell].gradients }))}
              xLabel={t.position()}
              showY={size}
              showX={(position) => (Number.isInteger(position) ? brief(position) : "")}
            />
            <ul class="memory-lanes" aria-live="polite">
              {CELLS.map((cell) => (
                <Answer key={cell} cell={cell} {...reply.answers[cell]} />
              ))}
            </ul>
          </div>
        </>
      )}
    </Figure>
  );
}
