/** One student's work beside the rubric. */
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StudentRow } from "../../generated/labs";
import { WorkView } from "../../pages/WorkView";
import { language } from "../../platform/state/words";
import { Icon } from "../../platform/ui/Icon";
import { Grading } from "./Rubric";
import { received } from "./room";
import { Flags } from "./ScoreTable";
import { t } from "./strings";

const timeOf = (saved: number) =>
  saved ? new Date(saved).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }) : t.undated();

type Props = { students: StudentRow[]; place: number; open(key: string | null): void };

export function StudentView({ students, place, open }: Props) {
  const row = students[place];
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => dialog.current?.scrollTo(0, 0), [row.key]);
  const step = (by: number, label: string, icon: "back" | "next") => (
    <button
      type="button"
      data-testid={`student-${icon}`}
      aria-label={label}
      title={label}
      disabled={!students[place + by]}
      onClick={() => open(students[place + by].key)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <dialog ref={dialog} class="class-student" aria-labelledby="student-heading" onClose={() => open(null)}>
      <header class="keeping-line">
        <h2 id="student-heading">
          {row.number} {row.name}
        </h2>
        <div class="row">
          {step(-1, t.previous(), "back")}
          <span class="hint">
            {place + 1} / {students.length}
          </span>
          {step(1, t.next(), "next")}
          <button type="button" data-testid="student-close" onClick={() => dialog.current?.close()}>
            {t.back()}
          </button>
        </div>
      </header>
      <div class="notebook">
        <div class="stack">
          <div class="hint">
            <p class="row">
              <Flags row={row} />
            </p>
            {row.handed_in.map(({ source, saved, score }, index) => (
              <p key={index}>{t.handedIn({ source, score, time: timeOf(saved) })}</p>
            ))}
            {row.handed_in.length > 1 && <p>{t.latest()}</p>}
            {row.shares_seed_with.length > 0 && <p>{t.sharedSeed()}</p>}
            {row.work && row.report_from === null && <p>{t.codeOnly()}</p>}
          </div>
          {row.work && (
            <WorkView
              key={row.key}
              open
              work={row.work}
              reports={received.value[row.report_from ?? -1]?.reports ?? []}
            />
          )}
        </div>
        <Grading row={row} />
      </div>
    </dialog>
  );
}
