/** Students by lessons, or by questions. */
import { type Signal, useSignal } from "@preact/signals";
import type { ClassTally, StudentRow } from "../../generated/labs";
import questions from "../../generated/questions.json";
import { labelOf } from "../../pages/labels";
import { wordCode } from "../../platform/python/wording";
import { Button } from "../../platform/ui/Button";
import { brief } from "../../platform/ui/format";
import { Segments } from "../../platform/ui/inputs";
import { numbersOf } from "../assignment/draft";
import { Flags, HandIns } from "./HandIns";
import { goTo, rows, useTotals } from "./results";
import { assignment, nameOf } from "./room";
import { settings } from "./settings";
import { t } from "./strings";

const PAGE = 40; // rows; a class fits, and any click is drawn at once

type Column = { name: string; title: string; hint?: string; of(row: StudentRow): string | number | null };

const whole = (value: unknown) => (typeof value === "number" ? Math.round(value) : null);

function markColumns(lessons: string[], byQuestion: boolean): Column[] {
  const columns = lessons.flatMap((route) => {
    const [[number], hint] = [numbersOf([route]), labelOf(route)];
    const ids = questions[route as keyof typeof questions];
    if (!byQuestion) return { name: route, title: t.lessonNumber({ number }), hint };
    return ids.map((name, index) => ({ name, title: `${number}-${index + 1}`, hint }));
  });
  return columns.map((one, place) => ({ ...one, of: (row) => (byQuestion ? row.questions : row.lessons)[place] }));
}

/** Blanks come last either way. */
function sorted(some: StudentRow[], column: Column | undefined, direction: number): StudentRow[] {
  if (!column) return some;
  const { compare } = new Intl.Collator("ko", { numeric: true });
  return [...some].sort((first, second) => {
    const [a, b] = [column.of(first), column.of(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return direction * (typeof a === "number" ? a - Number(b) : compare(a, String(b)));
  });
}

function toGrading(row: StudentRow): void {
  goTo({ student: row.keys[0] });
  settings.step.value = "grade";
  scrollTo(0, 0);
}

type LineProps = { row: StudentRow; total?: number | null; marks: Column[]; open: Signal<string> };

/** `open` holds a key of the row whose hand-ins are unfolded. */
function Line({ row, total, marks, open }: LineProps) {
  const [hasHandIns, unfolded] = [row.handed_in.length > 0, row.keys.includes(open.value)];
  return (
    <>
      <tr data-testid="student" class={row.report ? "" : "class-absent"}>
        <th scope="row" class="class-name">
          <Button label={row.name || row.number} class="quiet" onClick={() => toGrading(row)} />
        </th>
        <td>{row.number}</td>
        <td class="class-score">{row.score}</td>
        <td class="class-rubric">{total}</td>
        {marks.map(({ of }, index) => (
          <td key={index} class="class-mark" style={{ "--share": Number(of(row)) / 100 }}>
            {row.score !== null && (whole(of(row)) ?? "·")}
          </td>
        ))}
        <td class="class-flags">
          {hasHandIns && (
            <Button
              label={t.handIns()}
              class="quiet"
              testId="hand-ins"
              aria-label={t.handInsOf({ name: nameOf(row) })}
              aria-expanded={unfolded}
              onClick={() => (open.value = unfolded ? "" : row.keys[row.keys.length - 1])}
            />
          )}
          <Flags row={row} />
        </td>
      </tr>
      {unfolded && hasHandIns && (
        <tr>
          <td colSpan={marks.length + 5}>
            <HandIns row={row} />
          </td>
        </tr>
      )}
    </>
  );
}

export function ScoreTable({ mean, tally }: { mean: number | null; tally?: ClassTally }) {
  const [byQuestion, unfolded, page] = [useSignal(false), useSignal(""), useSignal(0)];
  const order = useSignal({ name: "", direction: 1 });
  const { data, state } = useTotals(rows.value);
  const summed = state === "done" ? data : undefined;
  const totals = new Map(rows.value.map((row, place) => [row, summed?.totals[place] ?? null]));
  const column = (name: string, of: Column["of"]): Column => ({ name, title: wordCode(`classroom.${name}`), of });
  const marks = markColumns(assignment.value.lessons, byQuestion.value);
  const columns = [
    column("name", (row) => row.name),
    column("number", (row) => row.number || null),
    column("score", (row) => row.score),
    column("rubric", (row) => totals.get(row) ?? null),
    ...marks,
    column("flags", (row) => -row.flags.length),
  ];
  const { name: sortedBy, direction } = order.value;
  const sortBy = (name: string) => (order.value = { name, direction: name === sortedBy ? -direction : 1 });
  const sortKey = columns.find(({ name }) => name === sortedBy);
  const all = sorted(rows.value, sortKey, direction);
  const starts = all.flatMap((_, place) => (place % PAGE ? [] : [place]));
  const start = starts.includes(page.value) ? page.value : 0;
  return (
    <section class="stack">
      <div class="row class-tabs">
        <Segments
          bare
          label={t.view()}
          value={byQuestion.value}
          onChange={(on) => (byQuestion.value = on)}
          options={[
            [false, t.byLesson()],
            [true, t.byQuestion()],
          ]}
        />
        {starts.length > 1 && (
          <Segments
            bare
            label={t.rows()}
            value={start}
            onChange={(next) => (page.value = next)}
            options={starts.map((one) => [one, `${one + 1}–${Math.min(one + PAGE, all.length)}`])}
          />
        )}
        <span class="hint">{t.key()}</span>
      </div>
      <div class="scrolls" tabIndex={0}>
        <table class="class-table" data-testid="class-table">
          <thead>
            <tr>
              {columns.map(({ name, title, hint }) => (
                <th
                  key={name}
                  scope="col"
                  class={`class-${name}`}
                  aria-sort={name === sortedBy ? (direction > 0 ? "ascending" : "descending") : undefined}
                >
                  <Button label={title} class="quiet" title={hint} data-sort={name} onClick={() => sortBy(name)} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {all.slice(start, start + PAGE).map((row, place) => (
              <Line key={place} row={row} total={totals.get(row)} marks={marks} open={unfolded} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                {t.mean()}
              </th>
              <td class="class-score">{whole(mean)}</td>
              <td class="class-rubric">{typeof summed?.mean === "number" && brief(summed.mean)}</td>
              {marks.map((_, index) => (
                <td key={index}>{whole(tally?.[byQuestion.value ? "questions" : "lessons"][index])}</td>
              ))}
              <td class="class-flags hint">{byQuestion.value && tally && t.meanOfTried()}</td>
            </tr>
          </tfoot>
        </table>
      </div>
    </section>
  );
}
