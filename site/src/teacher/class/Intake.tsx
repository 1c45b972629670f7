/** Where files, codes and rolls come in, and what could not be taken. */
import { batch, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Assignment, Roll } from "../../generated/labs";
import { wordCode } from "../../platform/python/wording";
import { Button } from "../../platform/ui/Button";
import { TextField } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { draft, replace, titleOf } from "../assignment/draft";
import { RemoveButton } from "../RemoveButton";
import { undoably } from "../undo";
import { aside, asideFor, gradeBy, gradedBy, isEmpty, isSameAssignment, rejected, rolls } from "./book";
import { results } from "./results";
import { nameOf, setCounted } from "./room";
import { t } from "./strings";
import {
  moveHere,
  otherAssignment,
  otherGrading,
  takeFiles,
  takeOtherGrading,
  takePaste,
  untaken,
  waiting,
} from "./taking";

const MOST_SKIPPED = 4;

function Chooser() {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <div class="class-drop">
      <Button label={t.choose()} class="primary" onClick={() => chooser.current?.click()} />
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
  const text = useSignal("");
  const type = (typed: string) => (text.value = typed);
  const add = async (given = text.value) => {
    if ((await takePaste(given, name === "roll")) && text.value === given) text.value = "";
  };
  return (
    <div class="field">
      <TextField name={name} label={t[name]()} rows={2} value={text.value} onChange={type} limit={Infinity} />
      <Button label={button} testId={`add-${name}`} disabled={!text.value.trim()} onClick={() => add()} />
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

type ChoiceProps = { testId: string; said: string; onLeave(): void; children: ComponentChildren };

/** Something came in that would change the grading, and waits for the teacher to decide. */
function Choice({ testId, said, onLeave, children }: ChoiceProps) {
  return (
    <Notice kind="warning">
      <div class="row" data-testid={testId}>
        {said}
        {children}
        <Button label={t.leaveOut()} class="quiet" onClick={onLeave} />
      </div>
    </Notice>
  );
}

function Adopt({ assignment }: { assignment: Assignment }) {
  const adopt = () => {
    otherAssignment.value = null;
    replace(assignment, { forClass: true });
  };
  return <Button label={t.adopt()} testId="adopt" onClick={adopt} />;
}

export function Intake() {
  const saved = otherAssignment.value;
  const others = results.value?.others.filter(({ assignment }) => !asideFor(assignment));
  return (
    <>
      <div class="class-intake columns">
        <Chooser />
        <Paste name="codes" button={t.addCodes()} />
        <Paste name="roll" button={t.addRoll()} />
      </div>
      {rolls.value.length > 0 && (
        <ul class="teacher-carried row plain-list">
          {rolls.value.map((roll, index) => (
            <RollRead key={index} roll={roll} />
          ))}
        </ul>
      )}
      {untaken.value && <Notice kind="error">{untaken.value()}</Notice>}
      {rejected.value.length > 0 && (
        <Notice kind="error">
          <p>{t.rejected()}</p>
          <ul data-testid="rejected">
            {rejected.value.map(({ source, why }, index) => (
              <li key={index}>
                <strong>{source}</strong>: {wordCode(why.code, why.values)}
              </li>
            ))}
          </ul>
          <Button
            label={t.dismiss()}
            onClick={() => undoably(t.dismissed(), [rejected], () => (rejected.value = []))}
          />
        </Notice>
      )}
      {otherGrading.value && !isEmpty.value && isSameAssignment(otherGrading.value.assignment, gradedBy.value) && (
        <Choice testId="other-grading" said={t.otherGrading()} onLeave={() => (otherGrading.value = null)}>
          <Button label={t.takeGrading()} testId="take-grading" onClick={takeOtherGrading} />
        </Choice>
      )}
      {saved && (
        <Choice
          testId="other-assignment"
          said={t.savedWith({ title: titleOf(saved) })}
          onLeave={() => (otherAssignment.value = null)}
        >
          <Adopt assignment={saved} />
        </Choice>
      )}
      {aside.value.map((one, index) => (
        <p key={index} class="row well" data-testid="aside">
          {t.aside({ title: titleOf(one.assignment), count: Object.keys(one.grades).length })}
          <Button label={t.adopt()} testId="adopt" onClick={() => batch(() => gradeBy(one.assignment))} />
          <Button label={t.moveHere()} testId="move-here" onClick={() => moveHere(one)} />
        </p>
      ))}
      {others?.map(({ assignment, hand_ins }) => (
        <Choice
          key={hand_ins[0]}
          testId="other-assignment"
          said={t.others({ count: hand_ins.length, title: titleOf(assignment) })}
          onLeave={() => setCounted(hand_ins, false)}
        >
          <Adopt assignment={isSameAssignment(assignment, draft.value) ? draft.value : assignment} />
          <Button label={t.countToo()} testId="count-too" onClick={() => setCounted(hand_ins, true)} />
        </Choice>
      ))}
    </>
  );
}
