/** A sheet for each student to take home. It leaves out the 세특 note and the flags. */
import { useSignal } from "@preact/signals";
import type { StudentRow } from "../../generated/labs";
import { language } from "../../platform/state/words";
import { Button } from "../../platform/ui/Button";
import { Segments } from "../../platform/ui/inputs";
import { Table } from "../../platform/ui/Table";
import { t as studentWords } from "../../student/assignment/strings";
import { titleOf } from "../assignment/draft";
import { levelWords, Total } from "./Grading";
import { gradeOf } from "./grades";
import { rows, useWork } from "./results";
import { assignment, nameOf, rubric } from "./room";
import { t } from "./strings";

function Sheet({ row }: { row: StudentRow }) {
  const { levels, comment, report } = gradeOf(row);
  const { criteria, levels: all, base } = rubric.value;
  const lines = criteria.flatMap(({ name, title, cells }) =>
    all
      .filter((level) => level.name === levels[name])
      .map((level) => [title, levelWords(level, cells), cells[level.name].says]),
  );
  const misconceptions = useWork(row, report).data?.misconceptions ?? [];
  return (
    <article class="class-feedback notebook-card stack" data-testid="feedback-sheet">
      <p class="hint">{titleOf(assignment.value)}</p>
      <h2>{nameOf(row)}</h2>
      {row.score !== null && <p>{t.scoreOf({ score: row.score })}</p>}
      <Table class="text-table" rows={lines} />
      <Total row={row} />
      {base > 0 && <p class="hint">{studentWords.base({ points: base })}</p>}
      {comment && <h3>{t.comment()}</h3>}
      {comment && <p class="work-text">{comment}</p>}
      {misconceptions.length > 0 && <h3>{t.toReview()}</h3>}
      <ul>
        {misconceptions.map(({ kind, name }) => (
          <li key={kind}>{name[language.value]}</li>
        ))}
      </ul>
    </article>
  );
}

export function Feedback({ row, close }: { row: StudentRow; close(): void }) {
  const all = useSignal(false);
  const some = all.value ? rows.value.filter((one) => one.report || gradeOf(one).comment) : [row];
  return (
    <>
      <div class="row">
        <Button label={t.backToGrading()} testId="feedback-close" onClick={close} />
        <Segments
          bare
          label={t.feedback()}
          value={all.value}
          onChange={(on) => (all.value = on)}
          options={[
            [false, t.thisStudent()],
            [true, t.wholeClass()],
          ]}
        />
        <Button label={t.print()} class="primary" onClick={() => print()} />
      </div>
      {some.map((one) => (
        <Sheet key={one.keys[0]} row={one} />
      ))}
    </>
  );
}
