/** The ways in: a sample, the file chooser, a drop anywhere on the page, or a paste. */
import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { DataSource } from "../generated/labs";
import { Select } from "../ui/inputs";
import { type Dataset, datasetTitle, fileDataset, generatedDataset, SAMPLES, sampleDataset } from "./dataset";
import { t } from "./strings";

type Props = { source: DataSource; onPick(dataset: Dataset): void; onFile(file: File): void };

const BUILT_IN = [...SAMPLES.map(sampleDataset), generatedDataset("wave"), generatedDataset("walk")];
const pasted = (text: string) => fileDataset("", new TextEncoder().encode(text));

export function Sources(props: Props) {
  const { source, onPick, onFile } = props;
  const typing = useSignal(false);
  const text = useSignal("");
  const dragging = useDropAndPaste(props);
  const picked = BUILT_IN.find((other) => other.source.kind === source.kind && other.source.name === source.name);
  const options = [...(picked ? [] : [undefined]), ...BUILT_IN].map((dataset, index): [number, string] => [
    picked ? index : index - 1,
    datasetTitle(dataset?.source ?? source),
  ]);
  return (
    <div class="stack">
      <div class="data-sources">
        <Select
          label={t.data()}
          name="sample"
          value={picked ? BUILT_IN.indexOf(picked) : -1}
          options={options}
          onChange={(index) => index >= 0 && onPick(BUILT_IN[index])}
        />
        <div class={`data-drop ${dragging ? "data-dragging" : ""}`}>
          <label class="button data-chooser">
            {t.chooseFile()}
            <input
              type="file"
              data-testid="file"
              onChange={({ currentTarget: input }) => {
                if (input.files?.[0]) onFile(input.files[0]);
                input.value = ""; // so that the same file can be chosen again once it is corrected
              }}
            />
          </label>
          <button
            type="button"
            aria-expanded={typing.value}
            onClick={() => {
              typing.value = !typing.value;
            }}
          >
            {t.paste()}
          </button>
          <p class="hint">{dragging ? t.dropNow() : t.dropHint()}</p>
        </div>
      </div>
      {typing.value && (
        <div class="stack text-field">
          <label class="field">
            <span class="field-label">{t.pasteLabel()}</span>
            <textarea
              rows={5}
              name="pasted"
              wrap="off"
              spellcheck={false}
              placeholder={t.pasteExample()}
              value={text.value}
              onInput={(event) => {
                text.value = event.currentTarget.value;
              }}
            />
          </label>
          <div>
            <button type="button" class="primary" data-testid="read-pasted" onClick={() => onPick(pasted(text.value))}>
              {t.readPasted()}
            </button>
          </div>
        </div>
      )}
    </div>
  );
}

/** Listens on the whole window: a file dropped beside the target would otherwise replace the page. True while dragging. */
function useDropAndPaste(props: Props): boolean {
  const dragging = useSignal(false);
  const latest = useRef(props);
  latest.current = props;

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files") || event.defaultPrevented) return;
      event.preventDefault();
      dragging.value = event.type === "dragover";
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) latest.current.onFile(file);
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
      if (target instanceof Element && target.closest("textarea, input[type=text], [contenteditable]")) return;
      // Excel puts a picture of the cells beside their text. A stray word or link is not data.
      const text = clipboardData?.getData("text/plain") ?? "";
      if (/\d.*[\n\t,].*\d/s.test(text.slice(0, 2000))) latest.current.onPick(pasted(text));
      else if (clipboardData?.files[0]) latest.current.onFile(clipboardData.files[0]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, options);
    document.addEventListener("paste", onPaste, options);
    return () => listening.abort();
  }, []);
  return dragging.value;
}
