/** Pick a sample or bring a file. The lab shows what was understood of it, and lets any guess be changed. */
import type { ComponentChildren } from "preact";
import type { Choices, DataSource } from "../../generated/labs";
import { python, Refused } from "../../platform/python/client";
import { wordError } from "../../platform/python/wording";
import { Button } from "../../platform/ui/Button";
import { loadingText } from "../../platform/ui/Figure";
import { Notice } from "../../platform/ui/Notice";
import { refusalOf } from "../../platform/ui/refusals";
import type { Lab } from "../lab";
import { t as words } from "../strings";
import { RemoveButton } from "../Undo";
import { CarryButton } from "./carried";
import { ownBytes } from "./dataset";
import type { Dataset, Source } from "./files";
import { Problem } from "./Problem";
import { Sources } from "./Sources";
import { t } from "./strings";
import type { Picker } from "./usePicker";
import "./data.css";

type Props = {
  lab: Lab;
  picker: Picker;
  /** The file that a problem is about, where that is not the shown one. */
  asked?: Source;
  onAnswer(change: Choices): void;
  children: ComponentChildren;
};

export function DataPicker({ lab, picker, asked = picker.shown.source, onAnswer, children }: Props) {
  const [{ work }, { shown, answer, understood, unsettled, rejection }] = [lab, picker];
  const focus = work.focus.value;
  const kept = t.kept({ name: work.title(focus) });
  const problem = understood?.problem;
  const otherLab =
    problem?.code === "classify.is_series" ? "forecast" : problem?.code.startsWith("table.labelled_") && "classify";
  const isAsking = problem && answer.state === "done";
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
      />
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
      {problem && (
        <Problem
          problem={problem}
          name={work.title({ source: asked, file: "" })}
          choices={asked.choices}
          onChoose={onAnswer}
        >
          {otherLab && !problem.of_joined && (
            <CarryButton to={otherLab} name={asked.name} data={ownBytes(shown as Dataset<DataSource>)} />
          )}
        </Problem>
      )}
      {unsettled && problem && (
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
