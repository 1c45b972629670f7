/** What was understood of labelled data, with every guess open to change. */
import type { LabelledSource, LabelsUnderstood } from "../../generated/labs";
import { CarryButton } from "../../lab/data/carried";
import { DataPicker } from "../../lab/data/DataPicker";
import { t as words } from "../../lab/data/strings";
import type { Picker } from "../../lab/data/usePicker";
import { python } from "../../platform/python/client";
import { wordCode } from "../../platform/python/wording";
import { SaveButton, useAction } from "../../platform/ui/actions";
import { DataTable } from "../../platform/ui/DataTable";
import { download } from "../../platform/ui/download";
import { Select, Toggle } from "../../platform/ui/inputs";
import { Notice } from "../../platform/ui/Notice";
import { creditWords } from "../../platform/ui/SampleCredit";
import { classTone, count, said, sizeWords } from "./describe";
import { lab } from "./lab";
import { t } from "./strings";
import { work } from "./workspace";

type Choices = LabelledSource["choices"];
type Overview = NonNullable<LabelsUnderstood["overview"]>;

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

export function DataPanel({ picker }: { picker: Picker<LabelledSource, LabelsUnderstood> }) {
  const { shown, understood } = picker;
  const [{ source }, problem] = [shown, understood?.problem];
  const choose = (choices: Choices) => picker.revise({ ...shown, source: { ...source, choices } });
  return (
    <DataPicker
      {...{ lab, picker }}
      problem={
        problem && (
          <Notice kind="error">
            <p data-testid="data-problem" data-code={problem.code}>
              <b>{words.rejected({ name: work.title({ source, file: "" }) })}</b>{" "}
              {wordCode(problem.code, problem.values)}
            </p>
            {problem.code === "classify.is_series" && (
              <CarryButton to="forecast" name={source.name} data={shown.data} />
            )}
          </Notice>
        )
      }
    >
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
    </DataPicker>
  );
}
