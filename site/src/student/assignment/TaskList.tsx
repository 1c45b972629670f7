/** One list of what is left, ending in handing in. */
import type { ComponentChildren } from "preact";
import type { Assignment } from "../../generated/labs";
import { Fold } from "../../platform/ui/Fold";
import { Icon } from "../../platform/ui/Icon";
import { TextField } from "../../platform/ui/inputs";
import { HandIn } from "../notebook/Transfer";
import { answers } from "./current";
import { RubricTable } from "./RubricTable";
import { rubricOf } from "./rubric";
import { t } from "./strings";
import "./assignment.css";

const LONGEST_ANSWER = 5000;

/** A task with nothing to finish has no `done`. */
export type Task = { name: string; done?: boolean; view: ComponentChildren };

function Written({ id, ask }: { id: string; ask: string }) {
  return (
    <TextField
      name={`answer-${id}`}
      label={ask}
      rows={4}
      value={answers.value[id] ?? ""}
      onChange={(text) => (answers.value = { ...answers.value, [id]: text })}
      limit={LONGEST_ANSWER}
    />
  );
}

/** `tasks` are the lessons, data and report, which only the page above knows. */
export function TaskList({ assignment, tasks }: { assignment: Assignment; tasks: Task[] }) {
  const written = assignment.questions.map(({ id, ask }) => ({
    name: id,
    done: Boolean(answers.value[id]?.trim()),
    view: <Written id={id} ask={ask} />,
  }));
  const all: Task[] = [...tasks, ...written];
  const left = all.filter(({ done }) => done === false).length;
  return (
    <>
      <h2 data-testid="left" data-value={left}>
        {left > 0 ? t.left({ count: left }) : t.nothingLeft()}
      </h2>
      <ol class="assignment-tasks">
        {all.map(({ name, done, view }, index) => (
          <li key={name} data-task={name} data-done={done}>
            <span class="assignment-step">
              {done ? <Icon name="check" /> : index + 1}
              {done && <span class="unseen">{t.done()}</span>}
            </span>
            <div class="stack">{view}</div>
          </li>
        ))}
        <li data-task="hand-in">
          <span class="assignment-step">{all.length + 1}</span>
          <div class="stack">
            {(assignment.report || written.length > 0) && <p>{t.asFile()}</p>}
            <HandIn />
          </div>
        </li>
      </ol>
      {(assignment.report || assignment.rubric) && (
        <Fold summary={t.rubric()}>
          <RubricTable rubric={rubricOf(assignment)} />
        </Fold>
      )}
    </>
  );
}
