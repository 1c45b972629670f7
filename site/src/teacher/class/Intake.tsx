/** Where files, codes and rolls come in, and what could not be taken. */
import { useSignal } from "@preact/signals";
import { useId, useRef } from "preact/hooks";
import type { Assignment, Roll } from "../../generated/labs";
import { Notice } from "../../platform/ui/Notice";
import { replace, titleOf } from "../assignment/draft";
import { RemoveButton } from "../assignment/fields";
import { undoably } from "../undo";
import { results } from "./results";
import { nameOf, rejected, rolls, savedWith, setCounted, takeFiles, takePaste, waiting } from "./room";
import { t } from "./strings";

const MOST_SKIPPED = 4;

function Chooser() {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <div class="class-drop">
      <button type="button" class="primary" onClick={() => chooser.current?.click()}>
        {t.choose()}
      </button>
      <span class="hint" role="status">
        {waiting.value > 0 ? t.reading({ count: waiting.value }) : t.drop()}
      </span>
      <input
        ref={chooser}
        type="file"
        multiple
        hidden
        data-testid="file"
        onChange={({ currentTarget }) => {
          takeFiles(currentTarget.files);
          currentTarget.value = "";
        }}
      />
    </div>
  );
}

/** The text stays in the box unless all of it was read. */
function Paste({ name, button }: { name: "codes" | "roll"; button: string }) {
  const [text, id] = [useSignal(""), useId()];
  const add = async (given = text.value) => {
    if ((await takePaste(given, name === "roll")) && text.value === given) text.value = "";
  };
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {t[name]()}
      </label>
      <textarea
        {...{ id, name }}
        rows={2}
        spellcheck={false}
        autocomplete="off"
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <button type="button" data-testid={`add-${name}`} disabled={!text.value.trim()} onClick={() => add()}>
        {button}
      </button>
    </div>
  );
}

function RollRead({ roll }: { roll: Roll }) {
  const { source, pupils, columns, skipped } = roll;
  const [first, last] = [pupils[0], pupils.at(-1)].map((one) => (one ? nameOf(one) : ""));
  const lines = skipped.slice(0, MOST_SKIPPED).join(" / ") + (skipped.length > MOST_SKIPPED ? " …" : "");
  const remove = () => (rolls.value = rolls.value.filter((one) => one !== roll));
  return (
    <li data-testid="roll-read">
      <span>
        {t.rollRead({ source, count: pupils.length, first, last })}{" "}
        <span class="hint">
          {columns.length > 0 && t.rollColumns({ columns: columns.join(", ") })} {lines && t.rollSkipped({ lines })}
        </span>
      </span>
      <RemoveButton name={source} onClick={() => undoably(t.rollRemoved(), [rolls], remove)} />
    </li>
  );
}

type OtherProps = { said: string; assignment: Assignment; settle(counts: boolean): void; countable?: boolean };

function Other({ said, assignment, settle, countable }: OtherProps) {
  const adopt = () => {
    savedWith.value = null;
    replace(assignment);
  };
  return (
    <Notice kind="warning">
      <div class="row" data-testid="other-assignment">
        {said}
        <button type="button" data-testid="adopt" onClick={adopt}>
          {t.adopt()}
        </button>
        {countable && (
          <button type="button" data-testid="count-too" onClick={() => settle(true)}>
            {t.countToo()}
          </button>
        )}
        <button type="button" class="quiet" onClick={() => settle(false)}>
          {t.leaveOut()}
        </button>
      </div>
    </Notice>
  );
}

export function Intake() {
  const saved = savedWith.value;
  return (
    <>
      <p class="hint">{t.lead()}</p>
      <div class="class-intake">
        <Chooser />
        <Paste name="codes" button={t.addCodes()} />
        <Paste name="roll" button={t.addRoll()} />
      </div>
      {rolls.value.length > 0 && (
        <ul class="teacher-carried">
          {rolls.value.map((roll, index) => (
            <RollRead key={index} roll={roll} />
          ))}
        </ul>
      )}
      {rejected.value.length > 0 && (
        <Notice kind="error">
          <p>{t.rejected()}</p>
          <ul data-testid="rejected">
            {rejected.value.map(({ source, why }, index) => (
              <li key={index}>
                <strong>{source}</strong>: {why()}
              </li>
            ))}
          </ul>
          <button type="button" onClick={() => (rejected.value = [])}>
            {t.dismiss()}
          </button>
        </Notice>
      )}
      {saved && (
        <Other
          said={t.savedWith({ title: titleOf(saved) })}
          assignment={saved}
          settle={() => (savedWith.value = null)}
        />
      )}
      {results.value?.others.map(({ assignment, hand_ins }) => (
        <Other
          key={hand_ins[0]}
          countable
          said={t.others({ count: hand_ins.length, title: titleOf(assignment) })}
          assignment={assignment}
          settle={(counts) => setCounted(hand_ins, counts)}
        />
      ))}
    </>
  );
}
