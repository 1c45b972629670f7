/** What was understood: the chart, the first rows, the span and the counts. */
import type { Credit, DataFound, DataSource, ReadingSummary } from "../../generated/labs";
import { wordCode } from "../../platform/python/wording";
import { Button } from "../../platform/ui/Button";
import { DataTable } from "../../platform/ui/DataTable";
import { brief, fixed } from "../../platform/ui/format";
import { LineChart } from "../../platform/ui/LineChart";
import { creditWords } from "../../platform/ui/SampleCredit";
import { Value } from "../../platform/ui/Value";
import { columnTitle } from "./dataset";
import { t } from "./strings";

type Props = {
  source: DataSource;
  found: DataFound;
  credit: Credit | null;
  onDrag?(low: number, high: number): void;
  onLeaveOut(ofJoined: boolean): void;
};

const ALWAYS = ["rows", "missing"] as const;
const IF_ANY = ["skipped", "duplicate_times", "reordered", "absent_steps", "long_gaps", "partial_periods"] as const;
const FIGURES = ["mean", "min", "max"] as const;

/** ISO text, cut to what the step makes meaningful. */
export function showTime(iso: string, { step, first_time }: Pick<ReadingSummary, "step" | "first_time">): string {
  const lengths: Partial<Record<typeof step, number>> = { year: 4, quarter: 7, month: 7 };
  const length = lengths[step] ?? (first_time?.includes("T") ? 19 : 10);
  return iso
    .slice(0, length)
    .replace("T", " ")
    .replace(/(:\d\d):00$/, "$1");
}

const exact = (value: number) => brief(value, 10);
const rounded = (value: number) => brief(value, 5);

export function Found({ source, found, credit, onDrag, onLeaveOut }: Props) {
  const { summary, chart, notes, first_rows } = found;
  const { first_time, last_time, time_column } = summary;
  const dated = first_time !== null && last_time !== null;
  const generated = source.kind === "generated";
  const second = notes.findIndex(({ code }) => code === "prepare.note_second");
  const show = source.choices.every || source.choices.stations ? rounded : exact;
  const title = columnTitle(source, summary.value_column);
  const timeTitle =
    time_column === null ? t.position() : /^#\d+$/.test(time_column) ? t.date() : columnTitle(source, time_column);
  const showX = (x: number) => (dated ? showTime(new Date(x * 1000).toISOString(), summary) : brief(x, 7));
  const counts = [...ALWAYS, ...IF_ANY.filter((name) => summary[name] > 0)];
  const label = (name: string) => wordCode(`table.label_${name}`);
  // A value with a blank on each side has no line to stand on.
  const lone = chart.y.map((y, index) => ((chart.y[index - 1] ?? chart.y[index + 1] ?? null) === null ? y : null));
  const dots = lone.some((y) => y !== null) ? [{ label: t.loneValues(), tone: "c", values: lone, dots: true }] : [];

  return (
    <div class="stack">
      <div class="split data-found">
        <LineChart
          title={title}
          x={chart.x}
          lines={[{ label: title, tone: "c", values: chart.y, width: chart.x.length > 400 ? 1 : 2 }, ...dots]}
          xLabel={timeTitle}
          time={dated}
          onSelect={onDrag}
          height={195}
          showX={showX}
          showY={(value) => brief(value, 6)}
        />
        <DataTable
          caption={t.firstRows()}
          head={[timeTitle, title, ...summary.inputs.map((name) => columnTitle(source, name))]}
          count={first_rows.length}
          row={(index) => {
            const [time, values] = first_rows[index];
            return [
              dated ? showTime(time, summary) : time,
              ...values.map((value) => (value === null ? "–" : show(value))),
            ];
          }}
        />
      </div>
      <dl class="row data-facts">
        {dated && (
          <div>
            <dt>{label("span")}</dt>
            <dd data-testid="data-span" data-first={first_time} data-last={last_time}>
              {showTime(first_time, summary)} – {showTime(last_time, summary)}
            </dd>
          </div>
        )}
        {dated && (
          <div>
            <dt>{label("step")}</dt>
            <dd>{wordCode(`table.step_${summary.step}`)}</dd>
          </div>
        )}
        {[...counts, ...FIGURES].map((name, index) => (
          <div key={name}>
            <dt>{label(name)}</dt>
            <dd>
              <Value
                testId={`data-${name}`}
                value={summary[name]}
                show={index < counts.length ? (n) => fixed(n, 0) : name === "mean" ? rounded : show}
              />
            </dd>
          </div>
        ))}
      </dl>
      {!generated && notes.length > 0 && (
        <ul class="well data-notes" data-testid="data-notes">
          {notes.map(({ code, values }, index) => (
            <li key={index} class={code === "prepare.note_outliers" ? "data-warning" : undefined}>
              {wordCode(code, values)}{" "}
              {code === "prepare.note_outliers" && (
                <Button
                  label={t.leaveOut()}
                  testId="leave-out"
                  onClick={() => onLeaveOut(second >= 0 && index > second)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {credit && (
        <p class="hint">
          {wordCode(`samples.${source.name}_about`)} {creditWords(credit)}
        </p>
      )}
      {generated && <p class="hint">{t.generatedAbout()}</p>}
    </div>
  );
}
