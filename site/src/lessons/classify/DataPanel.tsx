/** What was understood of labelled data, with every guess open to change. */
import type { LabelChoices, LabelledSource, LabelsUnderstood } from "../../generated/labs";
import { DataPicker } from "../../lab/data/DataPicker";
import { optionTitle, t as words } from "../../lab/data/strings";
import type { Picker } from "../../lab/data/usePicker";
import { python } from "../../platform/python/client";
import { wordCode } from "../../platform/python/wording";
import { SaveButton, useAction } from "../../platform/ui/actions";
import { DataTable } from "../../platform/ui/DataTable";
import { download } from "../../platform/ui/download";
import { Fold } from "../../platform/ui/Fold";
import { Select, Toggle } from "../../platform/ui/inputs";
import { creditWords } from "../../platform/ui/SampleCredit";
import { columnWords, count, paint, said, sizeWords } from "./describe";
import { lab } from "./lab";
import { t } from "./strings";

type Option = [string, string];
/** `own` are the choices that the student made. `understood` has the guesses too. */
type Choosing = { understood: LabelsUnderstood; own: LabelChoices; onChoose(next: LabelChoices): void };

function Columns({ understood: { columns, choices, sheets }, own, onChoose }: Choosing) {
  const { channels = [], shape } = choices;
  function choose(role: "text" | "label" | "group", column: string) {
    // A column has one part to play, and new labels need new names.
    const voided = [role, "channels", role === "label" && "rename", role === "text" && "shape"];
    const rest = Object.entries(own).filter(([key, value]) => value !== column && !voided.includes(key));
    onChoose({ ...Object.fromEntries(rest), ...((column || role === "group") && { [role]: column }) });
  }
  const pick = (role: "text" | "label" | "group", label: string) => (
    <Select
      label={label}
      name={`column-${role}`}
      value={choices[role] ?? ""}
      options={[
        ["", role === "group" ? t.noColumn() : t.auto()],
        ...columns
          .filter((column) => role === "group" || !column.private)
          .map(({ name, examples: [first] }): Option => [name, first ? `${name} (${first.slice(0, 14)})` : name]),
      ]}
      onChange={(column) => choose(role, column)}
    />
  );
  const readings = columns.filter(({ name }) => name !== choices.label && name !== choices.group);
  return (
    <div class="controls classify-columns">
      {sheets.length > 1 && (
        <Select
          label={words.sheet()}
          name="sheet"
          value={own.sheet ?? ""}
          options={[["", t.auto()], ...sheets.map((sheet): Option => [sheet, sheet])]}
          onChange={(sheet) => onChoose(sheet ? { sheet } : {})}
        />
      )}
      {columns.length > 1 && (
        <>
          {pick("text", t.textColumn())}
          {pick("label", t.label())}
          {pick("group", t.groupColumn())}
          <Select
            label={t.shape()}
            name="shape"
            value={shape ?? "log"}
            options={(["log", "rows", "columns"] as const).map((name) => [name, optionTitle("shape", name)])}
            onChange={(next) => onChoose({ ...(own.sheet && { sheet: own.sheet }), shape: next })}
          />
        </>
      )}
      {channels.length > 0 && (
        <fieldset class="field">
          <legend class="field-label">{t.channels()}</legend>
          <div class="row">
            {readings.map(({ name }) => (
              <Toggle
                key={name}
                label={name}
                value={channels.includes(name)}
                disabled={String(channels) === name}
                onChange={(on) => {
                  const names = readings.map((one) => one.name);
                  onChoose({ ...own, channels: names.filter((one) => (one === name ? on : channels.includes(one))) });
                }}
              />
            ))}
          </div>
        </fieldset>
      )}
    </div>
  );
}

function Labels({ understood: { labels }, own, onChoose }: Choosing) {
  const renames = new Map(Object.entries(own.rename ?? {}));
  function rename(old: string, name: string) {
    if (name === old) renames.delete(old);
    else renames.set(old, name);
    const { rename: _, ...rest } = own;
    onChoose(renames.size > 0 ? { ...rest, rename: Object.fromEntries(renames) } : rest);
  }
  if (labels.length === 0) return null;
  return (
    <>
      <p class="hint">{t.labelsHelp()}</p>
      <div class="classify-labels columns">
        {labels.map(({ name, count: rows, used_as }) => (
          <div key={name} data-testid="found-label" data-name={name} data-value={rows}>
            <Toggle
              label={`${name} (${count(rows)})`}
              value={renames.get(name) !== ""}
              onChange={(on) => rename(name, on ? name : "")}
            />
            <input
              type="text"
              aria-label={t.newName({ name })}
              maxLength={60}
              key={renames.get(name)}
              defaultValue={renames.get(name)}
              placeholder={used_as || (renames.get(name) === "" ? "" : t.tooRare())}
              onChange={({ currentTarget }) => rename(name, currentTarget.value.trim() || name)}
            />
          </div>
        ))}
      </div>
    </>
  );
}

function Contents({ overview }: { overview: NonNullable<LabelsUnderstood["overview"]> }) {
  const { classes, counts, preview, choices, notes } = overview;
  return (
    <div class="classify-contents split">
      <div class="stack">
        <p class="chart-title" data-testid="example-count" data-value={overview.count}>
          {sizeWords(overview)}
        </p>
        <div class="classify-bars">
          {classes.map((name, index) => (
            <div key={name} data-testid="class" style={{ "--share": counts[index] / Math.max(...counts) }}>
              <span>{name}</span>
              <span class="bar" style={{ color: paint(classes, index) }} />
              <span class="value">{count(counts[index])}</span>
            </div>
          ))}
        </div>
        <p data-testid="columns">{columnWords(choices)}</p>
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
    <Fold summary={t.aboutSample()}>
      <p class="hint" data-testid="credit">
        {wordCode(`classify.sample_${name}_about`)} {credit && creditWords(credit)}
      </p>
      <div>
        <SaveButton label={t.saveSample()} testId="save-sample" disabled={busy} onClick={() => perform(save)} />
      </div>
      {notice}
    </Fold>
  );
}

export function DataPanel({ picker }: { picker: Picker<LabelledSource, LabelsUnderstood> }) {
  const { shown, understood } = picker;
  const { source } = shown;
  const onChoose = (choices: LabelChoices) => picker.revise({ ...shown, source: { ...source, choices } });
  const choosing = understood && { understood, own: source.choices, onChoose };
  const canChange = understood && understood.columns.length + understood.labels.length + understood.sheets.length > 1;
  return (
    <DataPicker {...{ lab, picker }} onAnswer={(answer) => onChoose({ ...source.choices, ...answer })}>
      {understood?.overview && <Contents overview={understood.overview} />}
      {understood && source.kind === "sample" && <AboutSample name={source.name} credit={understood.credit} />}
      {choosing && canChange && source.kind === "file" && (
        <Fold summary={t.changeReading()} open>
          <div class="stack">
            <Columns {...choosing} />
            <Labels {...choosing} />
          </div>
        </Fold>
      )}
    </DataPicker>
  );
}
