/** Data on trial. It replaces the open data only once Python can read it, so a bad file loses nothing. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { DataProblem } from "../../generated/labs";
import { type Args, type Result, Stopped } from "../../platform/python/client";
import { type Answer, useCall } from "../../platform/python/hooks";
import { Breakdown } from "../../platform/python/parts";
import type { Lab } from "../lab";
import { takeCarried } from "./carried";
import { type Dataset, fileDataset, type Source } from "./files";
import { readFiles } from "./Sources";

type Understand = "data.understand" | "classify.understand";

export type Picker<S extends Source = Source, Understood = { problem: DataProblem | null }> = {
  shown: Dataset<S>;
  answer: Answer<Understood>;
  /** While a choice is being applied, the last answer stays up. Another file's answer does not. */
  understood: Understood | undefined;
  /** True while other data than the open data is on show, or on its way. */
  unsettled: boolean;
  /** Whether what is on trial is the open file, with other choices. */
  isRevision: boolean;
  rejection: { name: string; error: unknown } | null;
  /** Tries other data. Null goes back to the open data. */
  attempt(dataset: Dataset<S> | null): void;
  /** Tries the shown data with a change: other choices, or other bytes that replace it, as after a join or one more drawing. */
  revise(dataset: Dataset<S>): void;
  /** With `into`, the files revise the shown data. */
  openFiles(files: File[], into?: (shown: Dataset<S>, opened: Dataset) => Dataset<S>): Promise<void>;
};

export function usePicker<Name extends Understand>(lab: Lab, name: Name): Picker<Args<Name>["source"], Result<Name>> {
  const { work } = lab;
  const trial = useSignal<{ dataset: Dataset; from?: Uint8Array } | null>(null);
  const rejection = useSignal<Picker["rejection"]>(null);
  const fetching = useSignal<File[] | null>(null);
  const onShow = () => trial.value?.dataset ?? work.dataset.value;
  const [shown, from] = [onShow(), trial.value?.from];
  const answer = useCall(name, work.restored.value ? (shown as Args<Name>) : null);

  const answered = useRef<Dataset | null>(null);
  if (answer.state === "done") answered.current = shown;
  const isLike = (other: Dataset | null) =>
    other?.source.name === shown.source.name && (other.data === shown.data || from !== undefined);

  function attempt(dataset: Dataset | null, madeFrom?: Uint8Array) {
    fetching.value = rejection.value = null;
    trial.value = dataset && { dataset, from: madeFrom };
    // A file may be dropped anywhere, and what is asked about it must be in view.
    work.options.settings.tab.value = "data";
  }
  const revise = (dataset: Dataset) =>
    attempt(dataset, trial.value?.from ?? (dataset.data === onShow().data ? undefined : onShow().data));

  async function openFiles(files: File[], into?: (shown: never, opened: Dataset) => Dataset) {
    fetching.value = files;
    try {
      const opened = await readFiles(lab, files);
      if (fetching.value !== files) return;
      if (into) revise(into(onShow() as never, opened));
      else attempt(opened);
    } catch (error) {
      if (fetching.value !== files) return;
      attempt(trial.value?.dataset ?? null, trial.value?.from);
      if (!(error instanceof Stopped)) rejection.value = { name: files.map((file) => file.name).join(", "), error };
    }
  }

  useLayoutEffect(() => {
    const carried = takeCarried(work.options.name);
    if (carried) attempt(fileDataset(carried.name, carried.data));
  }, []);
  useLayoutEffect(() => {
    if (trial.value?.dataset !== shown) return;
    if (answer.state === "done" && !answer.data?.problem) {
      const before = work.dataKey(work.focus.value);
      work.open(shown, from);
      if (work.dataKey(work.focus.value) !== before) lab.onOpen?.(work.focus.value);
    } else if (answer.error && !(answer.error instanceof Breakdown)) {
      rejection.value = { name: work.title({ ...shown, file: "" }), error: answer.error };
    } else return;
    trial.value = null;
  });
  // Data that a link, a run or another tab opens ends the trial.
  const open = work.restored.value && JSON.stringify([work.focus.value.source, work.focus.value.file]);
  const before = useRef(open);
  useLayoutEffect(() => {
    if (before.current && before.current !== open) trial.value = null;
    before.current = open;
  }, [open]);

  return {
    shown: shown as Dataset<Args<Name>["source"]>,
    answer,
    understood: isLike(answered.current) ? answer.data : undefined,
    unsettled: trial.value !== null || fetching.value !== null,
    isRevision: isLike(work.dataset.value),
    rejection: rejection.value,
    attempt: (dataset) => attempt(dataset),
    revise,
    openFiles,
  };
}
