/** All of one student's work, read-only: in their own notebook, and on their teacher's page. */
import type { ComponentChildren } from "preact";
import type { MarksListing, QuestionMark, Report, StudentWork, WrittenQuestion } from "../generated/labs";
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
import { Table } from "../platform/ui/Table";
import { t } from "../student/notebook/strings";
import { answerOf, askOf, labelOf } from "./labels";
import "../student/notebook/notebook.css";

/** A question's points; a dot while it is untouched, and a cross while it has only misses. */
function Points({ mark: { round, attempts, state, points } }: { mark: QuestionMark }) {
  const finished = round > 0 || state !== "open" || points > 0;
  const tone = points === 100 ? "full" : points > 0 ? "part" : finished || attempts > 0 ? "none" : "blank";
  const [sign, words] = attempts > 0 ? ["×", t.unfinished()] : ["·", t.untried()];
  if (finished) return <span class={`points points-${tone}`}>{points}</span>;
  return (
    <span class={`points points-${tone}`} role="img" aria-label={words} title={words}>
      {sign}
    </span>
  );
}

const List = ({ testId, children }: { testId: string; children: ComponentChildren }) => (
  <ul class="work-list stack" data-testid={testId}>
    {children}
  </ul>
);

const Item = ({ label, text }: { label?: string; text: string }) => (
  <li>
    <p class="hint">{label}</p>
    <p class="work-text">{text}</p>
  </li>
);

function Marks({ lessons: scores, mistakes }: MarksListing) {
  const begun = lessons.filter(({ route }) => route in scores);
  if (begun.length === 0) return null;
  const rows = begun.map(({ route }) => ({
    "data-lesson": route,
    cells: [
      <a key="lesson" href={href(route)}>
        {labelOf(route)}
      </a>,
      Object.entries(scores[route].marks).map(([id, mark]) => <Points key={id} mark={mark} />),
      <td key="score" data-value={scores[route].score}>
        {Math.round(scores[route].score)}
      </td>,
    ],
  }));
  const made = begun.flatMap(({ route, number: lesson }) =>
    Object.keys(scores[route].marks).flatMap((id, index) =>
      (mistakes[id] ?? []).map(({ name, link }, nth) => (
        <li key={`${id} ${nth}`}>
          <a href={link}>{t.question({ lesson, number: index + 1 })}</a> {name[language.value]}
        </li>
      )),
    ),
  );
  return (
    <>
      <Table class="work-marks" head={[t.lesson(), t.eachQuestion(), t.score()]} rows={rows} />
      {made.length > 0 && (
        <Fold summary={t.mistakes({ count: made.length })}>
          <List testId="slips">{made}</List>
        </Fold>
      )}
    </>
  );
}

type Props = { work: StudentWork; reports: Report[]; open?: boolean; asked?: WrittenQuestion[] };

/** The questions that were set, answered or not, and then any other answer that the notebook holds. */
function Answers({ work: { answers, assignment }, asked = [] }: Pick<Props, "work" | "asked">) {
  const wording = Object.fromEntries([...(assignment?.questions ?? []), ...asked].map(({ id, ask }) => [id, ask]));
  const ids = [...new Set([...asked.map(({ id }) => id), ...Object.keys(answers)])];
  const items = ids.map((id) => <Item key={id} label={wording[id]} text={answers[id] ?? "—"} />);
  return items.length > 0 ? <List testId="answers">{items}</List> : null;
}

/** `open` is for grading: the report and the writing come first, unfolded. */
export function WorkView({ work, reports, open = false, asked }: Props) {
  const { data, error } = useCall("notebook.marks", { work });
  const [predictions, { code, writing, runs, files }] = [Object.entries(work.predictions), work];
  const held = [work.marks, work.answers, work.damaged, predictions, code, writing, reports];
  if (runs + files === 0 && held.every((some) => Object.keys(some).length === 0))
    return <p class="hint">{t.empty()}</p>;
  const written = (
    <>
      <Answers {...{ work, asked }} />
      {reports.map((report, index) => (
        <Fold key={index} summary={t.report({ title: report.title })} open={open}>
          <Guarded>
            <ReportView report={report} />
          </Guarded>
        </Fold>
      ))}
      {writing.length > 0 && (
        <Fold summary={t.writing({ count: writing.length })} open={open && reports.length === 0}>
          <List testId="writing">
            {writing.map(({ label, text }, index) => (
              <Item key={index} label={label[language.value]} text={text} />
            ))}
          </List>
        </Fold>
      )}
    </>
  );
  return (
    <div class="work stack" data-testid="work">
      {error !== undefined && <ErrorNotice error={error} />}
      {open && written}
      {data && <Marks {...data} />}
      {predictions.length > 0 && (
        <Fold summary={t.predictions({ count: predictions.length })}>
          <List testId="predictions">
            {predictions.map(([id, { guess, actual }]) => (
              <Item
                key={id}
                label={askOf(id)}
                text={t.guessed({ guess: answerOf(id, guess), actual: answerOf(id, actual) })}
              />
            ))}
          </List>
        </Fold>
      )}
      {!open && written}
      {code.length > 0 && (
        <Fold summary={t.codeSheets({ count: code.length, passed: code.filter(({ solved }) => solved).length })}>
          <List testId="code">
            {code.map(({ name, code, solved }) => (
              <li key={name}>
                <p>
                  {labelOf(`code.${name}`, name)} {solved && <span class="badge">{t.passed()}</span>}
                </p>
                {code && (
                  <pre class="well" tabIndex={0}>
                    {code}
                  </pre>
                )}
              </li>
            ))}
          </List>
        </Fold>
      )}
      {work.damaged.length > 0 && <Notice kind="warning">{wordCode("classroom.damaged_help")}</Notice>}
      {runs + files > 0 && (
        <p class="hint" data-testid="runs">
          {t.runs({ runs, files })}
        </p>
      )}
    </div>
  );
}
