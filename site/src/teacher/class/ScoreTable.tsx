/** Students by lessons, or by questions. */
import type { ClassResults, StudentRow } from "../../generated/labs";
import { lessons } from "../../lessons";
import { labelOf } from "../../pages/labels";
import { Points } from "../../pages/WorkView";
import { wordCode } from "../../platform/python/wording";
import { t } from "./strings";

export const numberOf = (route: string) => lessons.find((lesson) => lesson.route === route)?.number ?? 0;
const whole = (value: number | null) => (value === null ? "" : Math.round(value));

export function Flags({ row }: { row: StudentRow }) {
  const values = { names: row.shares_seed_with.join(", "), count: row.handed_in.length };
  return (
    <>
      {row.flags.map((flag) => (
        <span key={flag} class="badge" data-flag={flag}>
          {wordCode(`classroom.${flag}`, values)}
        </span>
      ))}
    </>
  );
}

type Props = { results: ClassResults; byQuestion: boolean; open(key: string): void };

export function ScoreTable({ results, byQuestion, open }: Props) {
  const rowSpan = byQuestion ? 2 : 1;
  const heading = (name: string) => (
    <th scope="col" rowSpan={rowSpan} class={`class-${name}`}>
      {wordCode(`classroom.${name}`)}
    </th>
  );
  const columns = byQuestion ? results.lessons.flatMap(({ questions }) => questions) : results.lessons;
  return (
    <div class="scrolls" tabIndex={0}>
      <table class="class-table" data-testid="class-table">
        <thead>
          <tr>
            {["name", "number", "score"].map(heading)}
            {results.lessons.map(({ route, questions }) => (
              <th
                key={route}
                scope={byQuestion ? "colgroup" : "col"}
                colSpan={byQuestion ? questions.length : 1}
                title={labelOf(route)}
              >
                {t.lessonNumber({ number: numberOf(route) })}
              </th>
            ))}
            {["rubric", "flags"].map(heading)}
          </tr>
          {byQuestion && (
            <tr>
              {results.lessons.flatMap(({ questions }) =>
                questions.map(({ id }, index) => (
                  <th key={id} scope="col">
                    {index + 1}
                  </th>
                )),
              )}
            </tr>
          )}
        </thead>
        <tbody>
          {results.students.map((row, index) => (
            <tr key={index} data-testid="student" class={row.work ? "" : "class-absent"}>
              <th scope="row" class="class-name">
                <button type="button" class="quiet" data-student={row.key} onClick={() => open(row.key)}>
                  {row.name || row.number}
                </button>
              </th>
              <td>{row.number}</td>
              <td class="class-score" data-value={row.score ?? undefined}>
                {row.score}
              </td>
              {row.lessons.length < results.lessons.length && <td colSpan={columns.length} />}
              {row.lessons.map(({ marks, score, begun }, place) =>
                byQuestion ? (
                  Object.entries(marks).map(([id, mark], number) => (
                    <td key={id} class={number === 0 ? "class-mark class-first" : "class-mark"}>
                      <Points mark={mark} />
                    </td>
                  ))
                ) : (
                  <td key={place} class="class-lesson" style={{ "--share": score / 100 }}>
                    {begun ? whole(score) : "·"}
                  </td>
                ),
              )}
              <td>{row.rubric_points}</td>
              <td class="class-flags">
                <Flags row={row} />
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {byQuestion ? t.meanOfTried() : t.mean()}
            </th>
            <td class="class-score">{!byQuestion && whole(results.mean)}</td>
            {columns.map(({ mean }, index) => (
              <td key={index}>{whole(mean)}</td>
            ))}
            <td colSpan={2} />
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
