/** Pick a sample or bring a file, see what was understood of it, and change any guess. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choices } from "../../generated/labs";
import { python, Refused, Stopped } from "../../platform/python/client";
import { useCall } from "../../platform/python/hooks";
import { Breakdown } from "../../platform/python/parts";
import { wordError } from "../../platform/python/wording";
import { ErrorNotice, loadingText } from "../../platform/ui/Figure";
import { Notice } from "../../platform/ui/Notice";
import { CarryButton, takeCarried } from "./carried";
import {
  changed,
  type Dataset,
  datasetTitle,
  fileDataset,
  isPasted,
  ownBytes,
  withChoices,
  withJoined,
} from "./dataset";
import { joinedSource } from "./Joined";
import { Problem } from "./Problem";
import { keepPaste } from "./pastes";
import { Sources } from "./Sources";
import { t } from "./strings";
import { Understood } from "./Understood";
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
  const latest = useRef(shown);
  latest.current = shown;
  const answer = useCall("data.understand", shown);
  const { state, error } = answer;

  // While a choice is being applied, the last answer stays up. Another file's answer does not.
  const answered = useRef<Dataset | null>(null);
  if (state === "done") answered.current = shown;
  const sameFile = (other?: Dataset | null) =>
    other?.source.name === shown.source.name &&
    (other.data === shown.data || other.source.joined_size !== shown.source.joined_size);
  const current = sameFile(answered.current);
  const understood = current ? answer.data : undefined;

  useLayoutEffect(() => {
    if (!trial.value) return;
    if (state === "done" && !answer.data?.problem) onChange(shown);
    else if (error && !(error instanceof Breakdown))
      rejection.value = {
        title:
          shown.data === value.data
            ? datasetTitle(shown.source)
            : (shown.source.choices.join ?? datasetTitle(shown.source)),
        error,
      };
    else return;
    trial.value = null;
  });
  const readable = state === "done" && (!answer.data?.problem || answer.data.problem.choice !== null);
  useLayoutEffect(() => void (readable && isPasted(shown.source) && keepPaste(shown)), [readable, shown.source]);
  const unsettled = trial.value !== null;
  useLayoutEffect(() => onUnsettled?.(unsettled), [unsettled]);
  useLayoutEffect(() => () => onUnsettled?.(false), []);

  useLayoutEffect(() => {
    const carried = takeCarried("forecast");
    if (carried) attempt(fileDataset(carried.name, carried.data));
  }, []);

  function attempt(dataset: Dataset | null) {
    fetching.value = rejection.value = null;
    trial.value = dataset;
  }

  async function open(file: File, joins = false) {
    fetching.value = file;
    try {
      await python.call("data.admit", { size: file.size });
      const data = new Uint8Array(await file.arrayBuffer());
      if (fetching.value !== file) return;
      attempt(joins ? withJoined(latest.current, { name: file.name, data }) : fileDataset(file.name, data));
    } catch (failure) {
      if (fetching.value !== file) return;
      fetching.value = null;
      if (!(failure instanceof Stopped)) rejection.value = { title: file.name, error: failure };
    }
  }

  const choose = (change: Choices) => attempt(withChoices(shown, change));
  const chooseJoined = (change: Choices) => choose({ joined: changed(shown.source.choices.joined ?? {}, change) });
  const undo = (keys: string[]) =>
    keys.includes("join")
      ? attempt(withJoined(shown))
      : choose(Object.fromEntries(keys.map((key) => [key, undefined])));

  async function drag(low: number, high: number) {
    const range = await python.call("data.dragged", { ...shown, low, high }).catch(() => ({}));
    if (latest.current === shown && "start" in range) choose(range);
  }

  const busy = state === "running" || fetching.value !== null;
  const { source } = shown;
  const rejected = rejection.value;
  return (
    <div
      class="data-picker stack"
      data-testid="data"
      data-state={busy || (unsettled && !understood?.problem) ? "running" : understood?.problem ? "asking" : state}
    >
      <Sources shown={shown} onPick={attempt} onFile={open} />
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
        <Problem
          problem={understood.problem}
          source={understood.problem.of_joined ? joinedSource(source) : source}
          onChoose={understood.problem.of_joined ? chooseJoined : choose}
        >
          {understood.problem.code.startsWith("table.labelled_") && !understood.problem.of_joined && (
            <CarryButton to="classify" name={source.name} data={ownBytes(shown)} />
          )}
          {unsettled && (
            <p class="row hint">
              {!sameFile(value) && t.kept({ name: datasetTitle(value.source) })}
              <button type="button" class="quiet" data-testid="go-back" onClick={() => attempt(null)}>
                {sameFile(value) ? t.undo() : t.goBack()}
              </button>
            </p>
          )}
        </Problem>
      )}
      {understood ? (
        <div class="stack data-body" aria-busy={busy}>
          <Understood
            source={source}
            understood={understood}
            onChoose={choose}
            onChooseJoined={chooseJoined}
            onRecipe={(recipe) => attempt({ ...shown, source: { ...source, recipe } })}
            onJoin={(file) => open(file, true)}
            onUndo={undo}
            onDrag={drag}
          />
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
