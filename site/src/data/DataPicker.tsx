/** Pick a sample or bring a file, see what was understood of it, and change any guess. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choices } from "../generated/labs";
import { python, Refused, Stopped } from "../python/client";
import { useCall } from "../python/hooks";
import { Breakdown } from "../python/parts";
import { wordError } from "../python/wording";
import { ErrorNotice, loadingText } from "../ui/Figure";
import { Notice } from "../ui/Notice";
import { ColumnChoices } from "./ColumnChoices";
import { type Dataset, datasetTitle, fileDataset, withChoices } from "./dataset";
import { Found } from "./Found";
import { Problem } from "./Problem";
import { ReadingChoices } from "./ReadingChoices";
import { RecipeControls } from "./RecipeControls";
import { Sources } from "./Sources";
import { t } from "./strings";
import "./data.css";

type Props = {
  value: Dataset;
  /** Only ever gets data that is ready to train on, so a bad file leaves `value` as it was. */
  onChange(dataset: Dataset): void;
  /** True while other data than `value` is on show, waiting for an answer or a correction. */
  onUnsettled?(unsettled: boolean): void;
};

/** Mount it inside a `<Figure>`. */
export function DataPicker({ value, onChange, onUnsettled }: Props) {
  const trial = useSignal<Dataset | null>(null);
  const rejection = useSignal<{ title: string; error: unknown } | null>(null);
  const fetching = useSignal<File | null>(null);
  const shown = trial.value ?? value;
  const answer = useCall("data.understand", shown);
  const { state, error } = answer;

  // While a choice is being applied, the last answer stays up. Another file's answer does not.
  const answered = useRef<Dataset | null>(null);
  if (state === "done") answered.current = shown;
  const current = answered.current?.data === shown.data && answered.current.source.name === shown.source.name;
  const understood = current ? answer.data : undefined;

  useLayoutEffect(() => {
    if (!trial.value) return;
    if (state === "done" && !answer.data?.problem) onChange(shown);
    else if (error && !(error instanceof Breakdown)) rejection.value = { title: datasetTitle(shown.source), error };
    else return;
    trial.value = null;
  });
  const unsettled = trial.value !== null;
  useLayoutEffect(() => onUnsettled?.(unsettled), [unsettled]);
  useLayoutEffect(() => () => onUnsettled?.(false), []);

  function attempt(dataset: Dataset | null) {
    fetching.value = rejection.value = null;
    trial.value = dataset;
  }

  async function open(file: File) {
    fetching.value = file;
    try {
      await python.call("data.admit", { size: file.size });
      const data = new Uint8Array(await file.arrayBuffer());
      if (fetching.value === file) attempt(fileDataset(file.name, data));
    } catch (failure) {
      if (fetching.value !== file) return;
      fetching.value = null;
      if (!(failure instanceof Stopped)) rejection.value = { title: file.name, error: failure };
    }
  }

  const choose = (change: Choices) => attempt(withChoices(shown, change));
  const busy = state === "running" || fetching.value !== null;
  const { source } = shown;
  const rejected = rejection.value;
  return (
    <div
      class="data-picker stack"
      data-testid="data"
      data-state={busy || (unsettled && !understood?.problem) ? "running" : understood?.problem ? "asking" : state}
    >
      <Sources source={source} onPick={attempt} onFile={open} />
      {rejected && (
        <Notice kind="error" detail={rejected.error instanceof Refused ? undefined : String(rejected.error)}>
          <p>
            <b>{t.rejected({ name: rejected.title })}</b>{" "}
            {rejected.error instanceof DOMException ? t.cannotOpen() : wordError(rejected.error)}
          </p>
          <p class="hint">{t.kept({ name: datasetTitle(value.source) })}</p>
        </Notice>
      )}
      {!unsettled && error !== undefined && !(error instanceof Breakdown) && <ErrorNotice error={error} />}
      {understood?.problem && (
        <Problem problem={understood.problem} source={source} onChoose={choose}>
          {unsettled && (
            <p class="row hint">
              {shown.data !== value.data && t.kept({ name: datasetTitle(value.source) })}
              <button type="button" class="quiet" data-testid="go-back" onClick={() => attempt(null)}>
                {shown.data === value.data ? t.undo() : t.goBack()}
              </button>
            </p>
          )}
        </Problem>
      )}
      {understood ? (
        <div class="stack data-body" aria-busy={busy}>
          {source.recipe ? (
            <RecipeControls
              recipe={source.recipe}
              onChange={(recipe) => attempt({ ...shown, source: { ...source, recipe } })}
            />
          ) : (
            <ColumnChoices source={source} understood={understood} onChoose={choose} />
          )}
          {understood.found && <Found source={source} found={understood.found} credit={understood.credit} />}
          {source.kind === "file" && <ReadingChoices source={source} understood={understood} onChoose={choose} />}
        </div>
      ) : (
        busy && (
          <p class="figure-placeholder" role="status">
            {unsettled && python.up.value ? t.reading({ name: datasetTitle(source) }) : loadingText()}
          </p>
        )
      )}
    </div>
  );
}
