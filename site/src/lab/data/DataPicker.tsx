/** Pick a sample or bring a file. The lab shows what was understood of it, and lets any guess be changed. */
import type { ComponentChildren } from "preact";
import { python, Refused } from "../../platform/python/client";
import { wordError } from "../../platform/python/wording";
import { Button } from "../../platform/ui/Button";
import { loadingText } from "../../platform/ui/Figure";
import { Notice } from "../../platform/ui/Notice";
import { refusalOf } from "../../platform/ui/refusals";
import type { Lab } from "../lab";
import { t as words } from "../strings";
import { RemoveButton } from "../Undo";
import { Sources } from "./Sources";
import { t } from "./strings";
import type { Picker } from "./usePicker";
import "./data.css";

type Props = {
  lab: Lab;
  picker: Picker;
  /** Further ways in, beside the file and the paste box. */
  ways?: ComponentChildren;
  /** Why the data is not ready: a question with its answers, or a refusal. */
  problem: ComponentChildren;
  children: ComponentChildren;
};

export function DataPicker({ lab, picker, ways, problem, children }: Props) {
  const [{ work }, { shown, answer, understood, unsettled, rejection }] = [lab, picker];
  const focus = work.focus.value;
  const kept = t.kept({ name: work.title(focus) });
  const isAsking = Boolean(understood?.problem) && answer.state === "done";
  const busy = answer.state === "running" || (unsettled && !isAsking);
  const hasModel = work.runs.value.length + work.models.value.size > 0;

  function giveToModel() {
    work.use({ dataset: shown });
    picker.attempt(null);
    work.options.settings.tab.value = "use";
  }

  return (
    <div
      class="data-picker stack"
      data-testid="data"
      data-state={busy ? "running" : isAsking ? "asking" : answer.state}
    >
      <Sources
        {...{ lab, shown, label: t.data(), box: "", listens: work.options.settings.tab.value !== "use" }}
        onPick={picker.attempt}
        onFiles={picker.openFiles}
      >
        {ways}
      </Sources>
      {rejection && (
        <Notice kind="error" detail={rejection.error instanceof Refused ? undefined : String(rejection.error)}>
          <p>
            <b>{t.rejected({ name: rejection.name })}</b>{" "}
            {rejection.error instanceof DOMException ? t.cannotOpen() : wordError(rejection.error)}
          </p>
          <p class="hint">{kept}</p>
        </Notice>
      )}
      {!unsettled && refusalOf(answer)}
      {problem}
      {unsettled && Boolean(understood?.problem) && (
        <p class="row hint">
          {!picker.isRevision && kept}
          <Button
            label={picker.isRevision ? t.undo() : t.goBack()}
            class="quiet"
            testId="go-back"
            onClick={() => picker.attempt(null)}
          />
          {hasModel && !picker.isRevision && (
            <Button label={words.useOnIt()} testId="use-on-it" onClick={giveToModel} />
          )}
        </p>
      )}
      {understood ? (
        <div class="stack data-body" aria-busy={busy}>
          {children}
        </div>
      ) : (
        busy && (
          <p class="figure-placeholder" role="status">
            {unsettled && python.up.value ? t.reading({ name: work.title({ ...shown, file: "" }) }) : loadingText()}
          </p>
        )
      )}
      {focus.file && !unsettled && (
        <div>
          <RemoveButton
            work={work}
            id={focus.file}
            name={work.title(focus)}
            label={words.removeData()}
            testId="remove-data"
          />
        </div>
      )}
    </div>
  );
}
