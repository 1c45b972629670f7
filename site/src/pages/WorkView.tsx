/** All of one student's work, read-only: in their own notebook, and on their teacher's page. */
import type { LessonStanding, QuestionMark, Report, Slip, StudentWork } from "../generated/labs";
import { ReportView } from "../lab/report/ReportView";
import { lessons } from "../lessons";
import { useCall } from "../platform/python/hooks";
import { wordCode } from "../platform/python/wording";
import { href } from "../platform/state/page";
import { language } from "../platform/state/words";
import { ErrorNotice } from "../platform/ui/Figure";
import { Fold } from "../platform/ui/Fold";
import { Guarded } from "../platform/ui/Guarded";
import { Notice } from "../platform/ui/Notice";
import { t } from "../student/notebook/strings";
import { isBegun, isFinished } from "../student/progress/record";
import { Rich } from "../student/questions/Rich";
import { answerOf, askOf, labelOf } from "./labels";
import "../student/notebook/notebook.css";

/** A question's points; a dot while it is untouched, and a cross while it has only misses. */
export function Points({ mark }: { mark: QuestionMark }) {
  const tone = mark.points === 100 ? "full" : mark.points > 0 ? "part" : isBegun(mark) ? "none" : "blank";
  const [sign, words] = isBegun(mark) ? ["×", t.unfinished()] : ["·", t.untried()];
  if (isFinished(mark)) return <span class={`points points-${tone}`}>{mark.points}</span>;
  return (
    <span class={`points points-${tone}`} role="img" aria-label={words} title={words}>
      {sign}
    </span>
  );
}

export function SlipWords({ slip: { headline, advice } }: { slip: Slip }) {
  return headline ? <span>{headline[language.value]}</span> : <Rich words={advice} />;
}

function Marks({ standings, slips }: { standings: Record<string, LessonStanding>; slips: Record<string, Slip[]> }) {
  const begun = lessons.filter(({ route }) => route in standings);
  const made = begun.flatMap((lesson) =>
    Object.keys(standings[lesson.route].marks).flatMap((id, index) =>
      (slips[id] ?? []).map((slip) => ({ slip, where: t.question({ lesson: lesson.number, number: index + 1 }) })),
    ),
  );
  if (begun.length === 0) return null;
  return (
    <>
      <table class="work-marks">
        <thead>
          <tr>
            <th scope="col">{t.lesson()}</th>
            <th scope="col">{t.eachQuestion()}</th>
            <th scope="col">{t.score()}</th>
          </tr>
        </thead>
        <tbody>
          {begun.map(({ route }) => (
            <tr key={route} data-lesson={route}>
              <th scope="row">
                <a href={href(route)}>{labelOf(route)}</a>
              </th>
              <td>
                {Object.entries(standings[route].marks).map(([id, mark]) => (
                  <Points key={id} mark={mark} />
                ))}
              </td>
              <td data-value={standings[route].score}>{Math.round(standings[route].score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {made.length > 0 && (
        <Fold summary={t.slips({ count: made.length })}>
          <ul class="work-list" data-testid="slips">
            {made.map(({ slip, where }, index) => (
              <li key={index}>
                <a href={slip.link}>{where}</a> <SlipWords slip={slip} />
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </>
  );
}

/** `open` is for grading: the report and the writing come first, unfolded. */
export function WorkView({ work, reports, open = false }: { work: StudentWork; reports: Report[]; open?: boolean }) {
  const { data, error } = useCall("notebook.marks", { work });
  const [predictions, { code, writing, runs, files }] = [Object.entries(work.predictions), work];
  const count =
    Object.values(work.marks).filter(isBegun).length + predictions.length + code.length + writing.length + runs + files;
  if (count + reports.length === 0) return <p class="hint">{t.empty()}</p>;
  const written = (
    <>
      {reports.map((report, index) => (
        <Fold key={index} summary={t.report({ title: report.title })} open={open}>
          <Guarded>
            <ReportView report={report} />
          </Guarded>
        </Fold>
      ))}
      {writing.length > 0 && (
        <Fold summary={t.writing({ count: writing.length })} open={open && reports.length === 0}>
          <ul class="work-list" data-testid="writing">
            {writing.map(({ label, text }, index) => (
              <li key={index}>
                <p class="hint">{label[language.value]}</p>
                <p class="work-text">{text}</p>
              </li>
            ))}
          </ul>
        </Fold>
      )}
    </>
  );
  return (
    <div class="work stack" data-testid="work">
      {error !== undefined && <ErrorNotice error={error} />}
      {open && written}
      {data && <Marks standings={data.lessons} slips={data.slips} />}
      {predictions.length > 0 && (
        <Fold summary={t.predictions({ count: predictions.length })}>
          <ul class="work-list" data-testid="predictions">
            {predictions.map(([id, { guess, actual }]) => (
              <li key={id}>
                <p class="hint">{askOf(id)}</p>
                <p>{t.guessed({ guess: answerOf(id, guess), actual: answerOf(id, actual) })}</p>
              </li>
            ))}
          </ul>
        </Fold>
      )}
      {!open && written}
      {code.length > 0 && (
        <Fold summary={t.codeSheets({ count: code.length, passed: code.filter(({ solved }) => solved).length })}>
          <ul class="work-list" data-testid="code">
            {code.map(({ name, code, solved }) => (
              <li key={name}>
                <p>
                  {labelOf(`code.${name}`, name)} {solved && <span class="badge">{t.passed()}</span>}
                </p>
                {code && <pre tabIndex={0}>{code}</pre>}
              </li>
            ))}
          </ul>
        </Fold>
      )}
      {work.damaged_report && <Notice kind="warning">{wordCode("classroom.damaged_report")}</Notice>}
      {runs + files > 0 && (
        <p class="hint" data-testid="runs">
          {t.runs({ runs, files })}
        </p>
      )}
    </div>
  );
}
