/** The student builds a sentence, and the three networks answer it. */

import { Example } from "../../figures/race/Arena";
import { CELLS, type Cell, THREE } from "../../figures/race/contestants";
import { meaning, words } from "../../figures/race/strings";
import { size } from "../../figures/reach/sizes";
import { moveFocus } from "../../figures/stepper/Tape";
import type { RaceAnswer, RaceAnswers } from "../../generated/labs";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { Fold } from "../../platform/ui/Fold";
import { brief, percent } from "../../platform/ui/format";
import { Slider } from "../../platform/ui/inputs";
import { LineChart } from "../../platform/ui/LineChart";
import { Notice } from "../../platform/ui/Notice";
import { contestants } from "./contestants";
import { chosenSentence, FILLERS, settings } from "./settings";
import { t } from "./strings";

const FIRST_FILLER = 4;
const kinds = () => words().slice(FIRST_FILLER);

const setFillers = (fillers: number[]) => (settings.fillers.value = fillers.join(""));

/** One tab stop for all the fillers: the arrow keys move along them, and the focus stays when one goes. */
function Sentence({ reply, fillers }: { reply: RaceAnswers; fillers: number[] }) {
  const names = words();
  const remove = (index: number, chip: HTMLElement) => {
    if (index === fillers.length - 1) (chip.previousElementSibling as HTMLElement).focus();
    setFillers(fillers.filter((_, other) => other !== index));
  };
  return (
    <div class="memory-chips row" role="toolbar" aria-label={t.sentence()} data-testid="sentence" onKeyDown={moveFocus}>
      <b class="race-word" tabIndex={-1}>
        {names[reply.sentence[0]]}
      </b>
      {fillers.map((filler, index) => (
        <Button
          key={index}
          label={names[FIRST_FILLER + filler]}
          tabIndex={index === 0 ? 0 : -1}
          aria-label={t.removeFiller({ position: index + 2, word: names[FIRST_FILLER + filler] })}
          onClick={(event) => remove(index, event.currentTarget)}
        />
      ))}
      <b class="race-word">{names[reply.sentence[reply.sentence.length - 1]]}</b>
      <b>→ {meaning(reply.liked)}</b>
    </div>
  );
}

function Palette({ fillers }: { fillers: number[] }) {
  return (
    <fieldset class="field" disabled={fillers.length >= FILLERS.max}>
      <legend class="field-label">{t.addFiller()}</legend>
      <div class="memory-chips row" data-testid="palette">
        {kinds().map((name, filler) => (
          <Button key={filler} label={name} onClick={() => setFillers([...fillers, filler])} />
        ))}
      </div>
    </fieldset>
  );
}

function comparison(fainter: number): string {
  const times = Math.max(fainter, 1 / fainter);
  if (times < 2) return t.alike();
  return (fainter > 1 ? t.lstmLarger : t.rnnLarger)({
    times: times < 1e9 ? brief(Number(times.toPrecision(2))) : size(times),
  });
}

function Answer({ cell, liked, confidence, guessed, right }: RaceAnswer & { cell: Cell }) {
  return (
    <li class={`race-card tone-${cell}`} data-testid={`answer-${cell}`}>
      <b>{cell.toUpperCase()}</b>
      <span class="value">{meaning(liked)}</span>
      <span class="hint">{(guessed ? t.guess : t.confidence)({ share: percent(confidence) })}</span>
      <span class={right ? "race-good" : "race-bad"}>{right ? t.right() : t.wrong()}</span>
    </li>
  );
}

function ByWord({ reply, of }: { reply: RaceAnswers; of: "trace" | "gradients" }) {
  return (
    <LineChart
      log
      title={t[of]()}
      yLabel={t.logAxis()}
      x={reply.sentence.map((_, index) => index + 1)}
      lines={THREE.map(({ name, ...look }) => ({ ...look, width: 2.5, values: reply.answers[name][of] }))}
      xLabel={t.position()}
      showY={size}
      showX={(position) => (Number.isInteger(position) ? brief(position) : "")}
    />
  );
}

export function AskFigure() {
  const { rules, weights, caption } = contestants();
  const sentence = chosenSentence();
  const call = useCall("memory.ask", { rules, weights, sentence }, { restingOn: rules.distance });
  const reply = call.data;
  const fillers = sentence.fillers ?? reply?.fillers ?? [];
  const resize = (length: number) => setFillers(Array.from({ length }, (_, n) => fillers[n] ?? n % kinds().length));
  return (
    <Figure title={t.askTitle()} sources={[call]} tools={<span class="hint">{caption}</span>}>
      {reply && (
        <>
          <div class="controls">
            <Control setting={settings.opener} />
            <Control setting={settings.verdict} />
            {!isHidden("fillers") && (
              <Slider name="fillers" label={t.fillers()} value={fillers.length} onChange={resize} {...FILLERS} />
            )}
          </div>
          <Example {...reply} />
          {weights && !reply.trained_length && (
            <Notice kind="warning">
              {t.otherLength({ distance: reply.sentence.length - 1, trained: rules.distance })}{" "}
              <Button label={t.backToLength()} onClick={() => (settings.fillers.value = null)} />
            </Notice>
          )}
          <div class="race-arena split">
            <ByWord reply={reply} of="trace" />
            <ul class="race-lanes stack plain-list" aria-live="polite">
              {CELLS.map((cell) => (
                <Answer key={cell} cell={cell} {...reply.answers[cell]} />
              ))}
            </ul>
          </div>
          <Fold summary={t.gradients()}>
            <ByWord reply={reply} of="gradients" />
            {reply.fainter !== null && (
              <p class="well" data-testid="fainter" data-value={reply.fainter}>
                {comparison(reply.fainter)}
              </p>
            )}
            <p class="hint">{t.gradientHint()}</p>
          </Fold>
          {!isHidden("fillers") && (
            <Fold summary={t.build()}>
              <Palette fillers={fillers} />
              <p class="hint">{t.removeHint()}</p>
              <Sentence reply={reply} fillers={fillers} />
            </Fold>
          )}
        </>
      )}
    </Figure>
  );
}
