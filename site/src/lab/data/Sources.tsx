/** The ways in: kept data, a sample, the file chooser, a drop anywhere on the page, or a paste. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { python } from "../../platform/python/client";
import { Button } from "../../platform/ui/Button";
import { Select } from "../../platform/ui/inputs";
import type { Lab } from "../lab";
import { FileButton } from "./FileButton";
import { type Dataset, fileDataset } from "./files";
import { givenFile } from "./given";
import { t } from "./strings";
import { useDropAndPaste } from "./useDropAndPaste";

const typed = (text: string) => fileDataset("", new TextEncoder().encode(text));

/** Labelled data may come in several files, and be larger. */
const isLabelled = (lab: Lab) => lab.work.options.name === "classify";

/** Files that are too large are refused before they are read. */
export async function readFiles(lab: Lab, files: File[]): Promise<Dataset> {
  const [first, ...others] = isLabelled(lab) ? files : files.slice(0, 1);
  const file = others.length > 0 ? bundle(files) : first;
  await python.call("data.admit", { size: file.size, labelled: isLabelled(lab) });
  return fileDataset(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** Several files as one, which `classify/reading/files.py` takes apart. */
function bundle(files: File[]): File {
  const listing = files.map(({ size, name }) => `${size} ${name.replaceAll("\n", " ")}\n`);
  const name = t.severalFiles({ name: files[0].name, count: files.length - 1 });
  return new File(["gatelab-files\n", ...listing, "\n", ...files], name);
}

/** By key: the assignment's file, the student's own data, and the samples. */
function offersOf({ work }: Lab, shown?: Dataset): { offers: Map<string, [Dataset, string]>; chosen: string } {
  const given = givenFile.value && fileDataset(givenFile.value.name, givenFile.value.data);
  const keyOf = ({ source, data }: Dataset) => (source.kind === "file" ? work.files.keyOf(data) : source.name);
  const all = [given, ...work.files.all.value.values(), ...work.options.samples, work.dataset.value, shown].flatMap(
    (one) => one ?? [],
  );
  const offers = all.map(({ source, data }): [string, [Dataset, string]] => {
    const [key, joined] = [keyOf({ source, data }), "join" in source.choices ? ` + ${source.choices.join}` : ""];
    const title = work.title({ source, file: key }) + joined;
    return [key, [{ source, data }, given && key === keyOf(given) ? t.given({ name: title }) : title]];
  });
  return { offers: new Map(offers), chosen: shown ? keyOf(shown) : "" };
}

type Props = {
  lab: Lab;
  label: string;
  shown: Dataset | undefined;
  /** Names this set of controls, and what is typed in it. */
  box: "" | "use";
  /** Whether a drop or a paste anywhere on the page comes here. */
  listens: boolean;
  onPick(dataset: Dataset): void;
  onFiles(files: File[]): void;
  children?: ComponentChildren;
};

export function Sources({ lab, label, shown, box, listens, onPick, onFiles, children }: Props) {
  const { boxes, files } = lab.work;
  const [text, prefix] = [boxes.items.get(box) ?? "", box && `${box}-`];
  const opened = useSignal<boolean | null>(null);
  // What was typed and never read comes back into view.
  const typing = opened.value ?? (text !== "" && !files.all.value.has(files.keyOf(typed(text).data)));
  const onText = (pasted: string) => onPick(typed(pasted));
  const dragging = useDropAndPaste(listens ? { onFiles, onText, looksLikeData: lab.typing.looksLikeData } : null);
  const { offers, chosen } = offersOf(lab, shown);
  return (
    <div class="stack">
      <div class="data-sources">
        <Select
          label={label}
          name={`${prefix}sample`}
          value={chosen}
          options={[
            ...(shown ? [] : [["", t.chooseOne()] as [string, string]]),
            ...[...offers].map(([key, [, title]]): [string, string] => [key, title]),
          ]}
          onChange={(key) => offers.has(key) && onPick((offers.get(key) as [Dataset, string])[0])}
        />
        <div class={`row data-drop ${dragging ? "data-dragging" : ""}`}>
          <FileButton label={t.chooseFile()} testId={`${prefix}file`} multiple={isLabelled(lab)} onFiles={onFiles} />
          <Button
            label={t.paste()}
            testId={`${prefix}type`}
            aria-expanded={typing}
            onClick={() => (opened.value = !typing)}
          />
          {children}
          {!box && <p class="hint">{dragging ? t.dropNow() : t.dropHint()}</p>}
        </div>
      </div>
      {typing && (
        <div class="stack text-field">
          <label class="field">
            <span class="field-label">{lab.typing.label()}</span>
            <textarea
              rows={5}
              name={`${prefix}pasted`}
              wrap="off"
              spellcheck={false}
              placeholder={lab.typing.example()}
              value={text}
              onInput={({ currentTarget: { value } }) => {
                opened.value = true;
                if (value) boxes.put(box, value);
                else boxes.remove(box);
              }}
            />
          </label>
          <div>
            <Button
              label={t.readPasted()}
              class="primary"
              testId={`${prefix}read-pasted`}
              disabled={!text}
              onClick={() => onText(text)}
            />
          </div>
        </div>
      )}
    </div>
  );
}
