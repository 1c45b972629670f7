/** Progress on the home page. */

import { href } from "../../platform/state/page";
import { storageLasts } from "../../platform/state/storage";
import { Icon } from "../../platform/ui/Icon";
import { Notice } from "../../platform/ui/Notice";
import { lmsState } from "../lms/reporting";
import { t as notebookWords } from "../notebook/strings";
import { lessonTotal, totals } from "./store";
import { t } from "./strings";
import "./progress.css";

export function StorageNote() {
  if (storageLasts.value || lmsState.value === "saving") return null;
  return (
    <div data-testid="storage-note">
      <Notice kind="warning">
        {notebookWords.notKept()} <a href={href("notebook")}>{notebookWords.toFile()}</a>
      </Notice>
    </div>
  );
}

/** Nothing until a question of the lesson is finished. */
export function LessonProgress({ route }: { route: string }) {
  const { questions, finished, score, complete } = lessonTotal(route);
  if (finished === 0) return null;
  return (
    <span class={`lesson-progress ${complete ? "tone-good" : ""}`} data-testid={`progress-${route}`} data-value={score}>
      {complete && <Icon name="check" />}
      {complete ? t.complete({ score }) : t.begun({ finished, questions })}
    </span>
  );
}

export function Dashboard({ routes }: { routes: string[] }) {
  const { score, lessons_complete: count } = totals.value;
  return (
    <section class="dashboard well stack" aria-labelledby="dashboard-heading">
      <div class="dashboard-line row">
        <h2 id="dashboard-heading">{t.heading()}</h2>
        <div class="dashboard-lessons" aria-hidden="true">
          {routes.map((route) => {
            const { finished, questions } = lessonTotal(route);
            return <span key={route} style={{ "--share": `${(100 * finished) / (questions || 1)}%` }} />;
          })}
        </div>
        <p data-testid="course-score" data-value={score}>
          {t.lessonsComplete({ count, total: routes.length })} · {t.courseScore({ score })}
        </p>
        <a class="button quiet" href={href("notebook")}>
          {t.toNotebook()}
        </a>
      </div>
      <StorageNote />
    </section>
  );
}
