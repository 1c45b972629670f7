/** The ways in: a sample, the file chooser, a drop anywhere on the page, or a paste. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { owner } from "../../platform/state/storage";
import { Select } from "../../platform/ui/inputs";
import { type Dataset, datasetTitle, fileDataset, generatedDataset, isPasted, SAMPLES, sampleDataset } from "./dataset";
import { FileButton } from "./FileButton";
import { keptPastes, pasteBox, pasteKey } from "./pastes";
import { t } from "./strings";
import { useDropAndPaste } from "./useDropAndPaste";

type Props = { shown: Dataset; onPick(dataset: Dataset): void; onFile(file: File): void };

const BUILT_IN = [...SAMPLES.map(sampleDataset), generatedDataset("wave"), generatedDataset("walk")];
const pasted = (text: string) => fileDataset("", new TextEncoder().encode(text));
const isInBox = (paste: Dataset) => pasteKey(paste) === pasteKey(pasted(pasteBox.value));

/** What the list offers: the open data, the last file, every kept paste, and the samples. */
function useOffers(shown: Dataset): Map<string, [Dataset, string]> {
  const lastFile = useRef<{ owner: string; dataset: Dataset } | null>(null);
  if (shown.source.kind === "file" && !isPasted(shown.source))
    lastFile.current = { owner: owner.peek(), dataset: shown };
  const offers = new Map<string, [Dataset, string]>();
  const offer = (dataset: Dataset, title = datasetTitle(dataset.source)) =>
    offers.set(keyOf(dataset), [dataset, title]);
  if (isPasted(shown.source)) offer(shown);
  if (lastFile.current?.owner === owner.value) offer(lastFile.current.dataset);
  for (const { number, ...dataset } of keptPastes()) offer(dataset, t.pastedNumber({ number }));
  for (const dataset of BUILT_IN) offer(dataset);
  return offers;
}

function keyOf(dataset: Dataset): string {
  const { kind, name } = dataset.source;
  return isPasted(dataset.source) ? pasteKey(dataset) : kind === "file" ? kind : name;
}

export function Sources({ shown, onPick, onFile }: Props) {
  const opened = useSignal<boolean | null>(null);
  // Cells that were typed and never read come back into view.
  const typing = opened.value ?? (pasteBox.value !== "" && !keptPastes().some(isInBox));
  const dragging = useDropAndPaste({
    onFile,
    onText: (text) => onPick(pasted(text)),
    looksLikeData: /\d.*[\n\t,].*\d/s,
  });
  const offers = useOffers(shown);
  return (
    <div class="stack">
      <div class="data-sources">
        <Select
          label={t.data()}
          name="sample"
          value={keyOf(shown)}
          options={[...offers].map(([key, [, title]]) => [key, title])}
          onChange={(key) => onPick(offers.get(key)?.[0] ?? shown)}
        />
        <div class={`data-drop ${dragging ? "data-dragging" : ""}`}>
          <FileButton label={t.chooseFile()} testId="file" onFile={onFile} />
          <button
            type="button"
            aria-expanded={typing}
            onClick={() => {
              opened.value = !typing;
            }}
          >
            {t.paste()}
          </button>
          <p class="hint">{dragging ? t.dropNow() : t.dropHint()}</p>
        </div>
      </div>
      {typing && (
        <div class="stack text-field">
          <label class="field">
            <span class="field-label">{t.pasteLabel()}</span>
            <textarea
              rows={5}
              name="pasted"
              wrap="off"
              spellcheck={false}
              placeholder={t.pasteExample()}
              value={pasteBox.value}
              onInput={(event) => {
                opened.value = true;
                pasteBox.value = event.currentTarget.value;
              }}
            />
          </label>
          <div>
            <button
              type="button"
              class="primary"
              data-testid="read-pasted"
              onClick={() => onPick(pasted(pasteBox.value))}
            >
              {t.readPasted()}
            </button>
          </div>
        </div>
      )}
    </div>
  );
}
