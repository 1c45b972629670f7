/** Data on trial. It replaces the data in use only once Python can read it, so a bad file loses nothing. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { takeCarried } from "../../lab/data/carried";
import { python, Stopped } from "../../platform/python/client";
import { useCall } from "../../platform/python/hooks";
import { endHandicaps } from "./settings";
import { dataAt, fileData, fileKey, focus, type Labelled, openData, restored } from "./workspace";

export type LabelledData = ReturnType<typeof useLabelledData>;

/** `onAttempt` brings the data into view, since a file may be dropped anywhere. */
export function useLabelledData(onAttempt: () => void) {
  const trial = useSignal<Labelled | null>(null);
  const rejection = useSignal<{ name: string; error: unknown } | null>(null);
  const fetching = useSignal<File | null>(null);
  const shown = trial.value ?? dataAt(focus.value);
  const answer = useCall("classify.understand", restored.value ? shown : null);

  // While a choice is being applied, the last answer stays up. Another file's answer does not.
  const answered = useRef<Labelled | null>(null);
  if (answer.state === "done") answered.current = shown;
  const isCurrent = answered.current?.data === shown.data && answered.current.source.name === shown.source.name;

  function attempt(next: Labelled | null) {
    fetching.value = rejection.value = null;
    trial.value = next;
    onAttempt();
  }
  async function openFile(file: File) {
    fetching.value = file;
    try {
      await python.call("data.admit", { size: file.size });
      const data = new Uint8Array(await file.arrayBuffer());
      if (fetching.value === file) attempt(fileData(file.name, data));
    } catch (error) {
      if (fetching.value !== file) return;
      attempt(null);
      if (!(error instanceof Stopped)) rejection.value = { name: file.name, error };
    }
  }

  useLayoutEffect(() => {
    const carried = takeCarried("classify");
    if (carried) trial.value = fileData(carried.name, carried.data);
  }, []);
  useLayoutEffect(() => {
    if (!trial.value || answer.state !== "done" || !answer.data?.overview) return;
    if (fileKey(trial.value) !== focus.value.file) endHandicaps();
    openData(trial.value);
    trial.value = null;
  });
  // Data that a link or another tab opens ends the trial.
  const inUse = restored.value && JSON.stringify([focus.value.source, focus.value.file]);
  const before = useRef(inUse);
  useLayoutEffect(() => {
    if (before.current && before.current !== inUse) trial.value = null;
    before.current = inUse;
  }, [inUse]);

  return {
    shown,
    answer,
    understood: isCurrent ? answer.data : undefined,
    unsettled: trial.value !== null || fetching.value !== null,
    isStuck: answer.state === "failed" || (answer.state === "done" && Boolean(answer.data?.problem)),
    rejection: rejection.value,
    attempt,
    openFile,
  };
}
