/** A student's flags and hand-ins: which count, whose writing is graded, and whose they really are. */
import type { HandedIn, StudentRow } from "../../generated/labs";
import { wordCode } from "../../platform/python/wording";
import { language } from "../../platform/state/words";
import { Button } from "../../platform/ui/Button";
import { Select, Toggle } from "../../platform/ui/inputs";
import { counted, received } from "./book";
import { grade, gradeOf, hasNewerWriting, isGradedTwice } from "./grades";
import { results } from "./results";
import { join, nameOf, setCounted, split } from "./room";
import { t } from "./strings";

const timeOf = (saved: number) =>
  saved ? new Date(saved).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }) : t.undated();

export function Flags({ row }: { row: StudentRow }) {
  const flags = row.flags.map(({ code, values }) => [code.replace("classroom.", ""), wordCode(code, values)]);
  if (isGradedTwice(row)) flags.push(["two_grades", t.twoGrades()]);
  if (hasNewerWriting(row)) flags.push(["newer_writing", t.newerReport()]);
  return flags.map(([name, words]) => (
    <span key={name} class="badge" data-flag={name}>
      {words}
    </span>
  ));
}

function One({ row, handIn: { id, score, counts, foreign, late, written } }: { row: StudentRow; handIn: HandedIn }) {
  const submission = received.value[id]?.submission;
  if (!submission) return null;
  return (
    <li class="row" data-testid="hand-in-line">
      <span>
        {t.handedIn({ source: submission.source, time: timeOf(submission.work.saved), score: score ?? "—" })}{" "}
        {late && <span class="badge">{wordCode("classroom.late")}</span>}
        {foreign && <span class="badge">{wordCode("classroom.other_assignment")}</span>}
      </span>
      <Toggle
        name="counts"
        label={t.counts()}
        value={counted.value[id] ?? counts}
        onChange={(on) => setCounted([id], on)}
      />
      {written && counts && row.handed_in.length > 1 && (
        <label class="toggle">
          <input
            type="radio"
            name="graded"
            checked={gradeOf(row).report === id}
            onChange={() => grade(row, { report: id })}
          />
          {t.gradeThis()}
        </label>
      )}
      {row.keys.length > 1 && <Button label={t.split()} testId="split" onClick={() => split(row, id)} />}
    </li>
  );
}

export function HandIns({ row }: { row: StudentRow }) {
  const unlikely = (one: StudentRow) => Number(one.name !== row.name) + Number(one.handed_in.length > 0);
  const others = results.value?.students.filter((one) => one !== row).sort((a, b) => unlikely(a) - unlikely(b)) ?? [];
  const option = (one: StudentRow): [string, string] => [
    one.keys[0],
    one.handed_in.length > 0 ? nameOf(one) : `${nameOf(one)} (${wordCode("classroom.missing")})`,
  ];
  return (
    <div class="class-hand-ins stack">
      <ul class="stack plain-list">
        {row.handed_in.map((handIn) => (
          <One key={handIn.id} {...{ row, handIn }} />
        ))}
      </ul>
      {row.handed_in.length > 1 && <p class="hint">{t.best()}</p>}
      {row.flags.some(({ code }) => code === "classroom.same_notebook") && <p class="hint">{t.sameNotebook()}</p>}
      <Select
        name="join"
        label={t.join()}
        value=""
        options={[["", "—"], ...others.map(option)]}
        onChange={(key) => others.filter(({ keys }) => keys[0] === key).map((to) => join(row, to))}
      />
    </div>
  );
}
