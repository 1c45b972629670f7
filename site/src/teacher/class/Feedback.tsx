/** A sheet for each student to take home. It leaves out the 세특 note and the flags. */
import { useSignal } from "@preact/signals";
import type { StudentRow } from "../../generated/labs";
import { language } from "../../platform/state/words";
import { Segments } from "../../platform/ui/inputs";
import { rubricOf } from "../../student/assignment/rubric";
import { t as studentWords } from "../../student/assignment/strings";
import { counted, titleOf } from "../assignment/draft";
import { Total } from "./Grading";
import { gradeOf } from "./grades";
import { rows, useWork } from "./results";
import { nameOf } from "./room";
import { t } from "./strings";

function Sheet({ row }: { row: StudentRow }) {
  const { levels, comment, report } = gradeOf(row);
  const rubric = rubricOf(counted.value);
  const misconceptions = useWork(row, report).data?.misconceptions ?? [];
  return (
    <article class="class-feedback notebook-card stack" data-testid="feedback-sheet">
      <p class="hint">{titleOf(counted.value)}</p>
      <h2>{nameOf(row)}</h2>
      {row.score !== null && <p>{t.scoreOf({ score: row.score })}</p>}
      <table>
        <tbody>
          {rubric.criteria.flatMap(({ name, title, cells }) =>
            rubric.levels
              .filter((level) => level.name === levels[name])
              .map((level) => (
                <tr key={name}>
                  <th scope="row">{title}</th>
                  <td class="value">
                    {level.title} · {studentWords.points({ points: cells[level.name].points })}
                  </td>
                  <td>{cells[level.name].says}</td>
                </tr>
              )),
          )}
        </tbody>
      </table>
      <Total row={row} />
      {rubric.base > 0 && <p class="hint">{studentWords.base({ points: rubric.base })}</p>}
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
        <button type="button" data-testid="feedback-close" onClick={close}>
          {t.backToGrading()}
        </button>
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
        <button type="button" class="primary" onClick={() => print()}>
          {t.print()}
        </button>
      </div>
      {some.map((one) => (
        <Sheet key={one.keys[0]} row={one} />
      ))}
    </>
  );
}
