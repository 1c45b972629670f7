import { useCall } from "../platform/python/hooks";
import { storageLasts } from "../platform/state/storage";
import { ErrorNotice, loadingText } from "../platform/ui/Figure";
import { Notice } from "../platform/ui/Notice";
import { AssignmentCard } from "../student/assignment/AssignmentCard";
import { OnThisComputer } from "../student/notebook/OnThisComputer";
import { useOutline } from "../student/notebook/outline";
import { t } from "../student/notebook/strings";
import { HandIn, Move } from "../student/notebook/Transfer";
import { lessonNumbers } from "./lessonNumbers";
import { WorkView } from "./WorkView";

export function NotebookPage() {
  const notebook = useOutline();
  const { data, error } = useCall("notebook.listing", notebook && { notebook });
  return (
    <div class="home notebook">
      <div class="stack">
        <h1>{t.title()}</h1>
        <p>{t.lead()}</p>
        {!storageLasts.value && (
          <div data-testid="storage-note">
            <Notice kind="warning">{t.notKept()}</Notice>
          </div>
        )}
        <h2>{t.contents()}</h2>
        {error !== undefined ? (
          <ErrorNotice error={error} />
        ) : data ? (
          <WorkView {...data} />
        ) : (
          <p class="hint">{loadingText()}</p>
        )}
      </div>
      <div class="stack">
        <AssignmentCard />
        <OnThisComputer numbers={lessonNumbers} />
        <HandIn />
        <Move />
      </div>
    </div>
  );
}
