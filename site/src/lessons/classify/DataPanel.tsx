/** Pick a sample, bring a file or type sentences; see what was understood, and change any guess. */
import { useSignal } from "@preact/signals";
import type { LabelledSource, LabelsUnderstood } from "../../generated/labs";
import { CarryButton } from "../../lab/data/carried";
import { FileButton } from "../../lab/data/FileButton";
import { t as words } from "../../lab/data/strings";
import { useDropAndPaste } from "../../lab/data/useDropAndPaste";
import { python } from "../../platform/python/client";
import { wordCode, wordError } from "../../platform/python/wording";
import { SaveButton, useAction } from "../../platform/ui/actions";
import { DataTable } from "../../platform/ui/DataTable";
import { download } from "../../platform/ui/download";
import { Select, Toggle } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { refusalOf } from "../../platform/ui/refusals";
import { creditWords } from "../../platform/ui/SampleCredit";
import { classTone, count, dataTitle, said, sizeWords } from "./describe";
import { SAMPLES } from "./settings";
import { t } from "./strings";
import type { LabelledData } from "./useLabelledData";
import { dataKey, fileData, fileKey, focus, type Labelled, sampleData, shelves } from "./workspace";
import "../../lab/data/data.css";

type Choices = LabelledSource["choices"];
type Overview = NonNullable<LabelsUnderstood["overview"]>;

const typed = (text: string) => fileData("", new TextEncoder().encode(text));
const placeOf = (data: Labelled) => ({ source: data.source, file: fileKey(data) });

function TypingBox({ onRead }: { onRead(text: string): void }) {
  const text = shelves.box.items.get("") ?? "";
  return (
    <div class="stack text-field">
      <label class="field">
        <span class="field-label">{t.typeLabel()}</span>
        <textarea
          rows={6}
          name="typed"
          wrap="off"
          spellcheck={false}
          placeholder={t.typeExample()}
          value={text}
          onInput={({ currentTarget: { value } }) => (value ? shelves.box.put("", value) : shelves.box.remove(""))}
        />
      </label>
      <div>
        <button type="button" class="primary" data-testid="read-typed" disabled={!text} onClick={() => onRead(text)}>
          {words.readPasted()}
        </button>
      </div>
    </div>
  );
}

function Sources({ data: { shown, attempt, openFile } }: { data: LabelledData }) {
  const opened = useSignal<boolean | null>(null);
  const typing = opened.value ?? shelves.box.items.has("");
  const onText = (text: string) => attempt(typed(text));
  const dragging = useDropAndPaste({ onFile: openFile, onText, looksLikeData: /[\t,].*\r?\n.*[\t,]/ });
  const all = [...shelves.files.items.values(), ...SAMPLES.map(sampleData), shown];
  const offers = new Map(all.map(({ source, data }) => [dataKey(placeOf({ source, data })), { source, data }]));
  return (
    <>
      <div class="data-sources">
        <Select
          label={words.data()}
          name="sample"
          value={dataKey(placeOf(shown))}
          options={[...offers].map(([key, offer]) => [key, dataTitle(placeOf(offer))])}
          onChange={(key) => attempt(offers.get(key) ?? shown)}
        />
        <div class={`data-drop ${dragging ? "data-dragging" : ""}`}>
          <FileButton label={words.chooseFile()} testId="file" onFile={openFile} />
          <button type="button" data-testid="type" aria-expanded={typing} onClick={() => (opened.value = !typing)}>
            {t.type()}
          </button>
          <p class="hint">{dragging ? words.dropNow() : words.dropHint()}</p>
        </div>
      </div>
      {typing && <TypingBox onRead={onText} />}
    </>
  );
}

function Columns({
  columns,
  choices,
  onChoose,
}: {
  columns: string[];
  choices: Choices;
  onChoose(next: Choices): void;
}) {
  const channels = choices.channels ?? [];
  const pick = (name: "text" | "label" | "group", label: string) => (
    <Select
      label={label}
      name={`column-${name}`}
      value={choices[name] ?? ""}
      options={[
        ["", name === "group" ? t.noColumn() : t.auto()],
        ...columns.map((column): [string, string] => [column, column]),
      ]}
      onChange={(column) => {
        // A column has one part to play, and the others are guessed afresh.
        const rest = Object.entries(choices).filter(
          ([key, value]) => key !== "channels" && value !== column && key !== name,
        );
        onChoose({ ...Object.fromEntries(rest), ...((column || name === "group") && { [name]: column }) });
      }}
    />
  );
  return (
    <div class="controls">
      {pick("text", t.textColumn())}
      {pick("label", t.labelColumn())}
      {pick("group", t.groupColumn())}
      {channels.length > 0 && (
        <fieldset class="field">
          <legend class="field-label">{t.channels()}</legend>
          <div class="row">
            {columns
              .filter((column) => column !== choices.label && column !== choices.group)
              .map((column) => (
                <Toggle
                  key={column}
                  label={column}
                  value={channels.includes(column)}
                  disabled={String(channels) === column}
                  onChange={(on) =>
                    onChoose({
                      ...choices,
                      channels: columns.filter((one) => (one === column ? on : channels.includes(one))),
                    })
                  }
                />
              ))}
          </div>
        </fieldset>
      )}
    </div>
  );
}

function Contents({ overview }: { overview: Overview }) {
  const { classes, counts, preview, channels, notes } = overview;
  return (
    <div class="classify-contents">
      <div class="stack">
        <p class="chart-title" data-testid="example-count" data-value={overview.count}>
          {sizeWords(overview)}
        </p>
        <div class="classify-bars">
          {classes.map((name, index) => (
            <div key={name} style={{ "--share": counts[index] / Math.max(...counts) }}>
              <span>{name}</span>
              <span class="bar" style={{ color: `var(--${classTone(classes, index)})` }} />
              <span class="value">{count(counts[index])}</span>
            </div>
          ))}
        </div>
        {channels.length > 0 && (
          <p class="hint">
            {t.channels()}: {channels.join(", ")}
          </p>
        )}
        {said(notes).map((note) => (
          <p key={note} class="hint">
            {note}
          </p>
        ))}
      </div>
      {preview.length > 0 && (
        <DataTable
          caption={t.preview()}
          head={[t.sentence(), t.label()]}
          count={preview.length}
          row={(index) => [preview[index].text, preview[index].label]}
        />
      )}
    </div>
  );
}

function AboutSample({ name, credit }: { name: string; credit: LabelsUnderstood["credit"] }) {
  const { perform, busy, notice } = useAction();
  async function save() {
    const file = await python.call("classify.sample", { name });
    download(file.name, file.text, "text/plain");
  }
  return (
    <>
      <p class="hint" data-testid="credit">
        {wordCode(`classify.sample_${name}_about`)} {credit && creditWords(credit)}
      </p>
      <div>
        <SaveButton label={t.saveSample()} testId="save-sample" disabled={busy} onClick={() => perform(save)} />
      </div>
      {notice}
    </>
  );
}

/** It stays mounted while hidden, to catch a dropped file. */
export function DataPanel({ data, hidden }: { data: LabelledData; hidden: boolean }) {
  const { shown, answer, understood, unsettled, isStuck, rejection, attempt } = data;
  const { source } = shown;
  const [title, problem] = [dataTitle(placeOf(shown)), understood?.problem];
  const choose = (choices: Choices) => attempt({ ...shown, source: { ...source, choices } });
  const kept = words.kept({ name: dataTitle(focus.value) });

  return (
    <div
      class="stack"
      hidden={hidden}
      data-testid="data"
      data-state={isStuck ? "asking" : unsettled ? "running" : answer.state}
    >
      <Sources data={data} />
      {rejection && (
        <Notice kind="error">
          <b>{words.rejected({ name: rejection.name })}</b>{" "}
          {rejection.error instanceof DOMException ? words.cannotOpen() : wordError(rejection.error)} {kept}
        </Notice>
      )}
      {refusalOf(answer)}
      {problem && (
        <Notice kind="error">
          <p data-testid="data-problem" data-code={problem.code}>
            <b>{words.rejected({ name: title })}</b> {wordCode(problem.code, problem.values)}
          </p>
          {problem.code === "classify.is_series" && <CarryButton to="forecast" name={source.name} data={shown.data} />}
        </Notice>
      )}
      {isStuck && unsettled && (
        <p class="row hint">
          {kept}
          <button type="button" data-testid="go-back" onClick={() => attempt(null)}>
            {words.goBack()}
          </button>
        </p>
      )}
      {!understood && answer.state === "running" && (
        <p class="figure-placeholder" role="status">
          {words.reading({ name: title })}
        </p>
      )}
      {understood && understood.sheets.length > 1 && (
        <Select
          label={words.sheet()}
          name="sheet"
          value={source.choices.sheet ?? ""}
          options={[["", t.auto()], ...understood.sheets.map((sheet): [string, string] => [sheet, sheet])]}
          onChange={(sheet) => choose(sheet ? { sheet } : {})}
        />
      )}
      {understood && understood.columns.length > 1 && (
        <Columns
          columns={understood.columns}
          choices={understood.overview?.choices ?? source.choices}
          onChoose={choose}
        />
      )}
      {understood?.overview && <Contents overview={understood.overview} />}
      {understood && source.kind === "sample" && <AboutSample name={source.name} credit={understood.credit} />}
    </div>
  );
}
