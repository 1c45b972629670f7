/** Asking why: into the data before training, and into the errors after it. One picture at a time. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { ChartBlock, TableBlock } from "../../generated/labs";
import { columnTitle } from "../../lab/data/dataset";
import { reporter } from "../../lab/report/reporter";
import { useCall } from "../../platform/python/hooks";
import { brief } from "../../platform/ui/format";
import { NumberField, Segments, Select } from "../../platform/ui/inputs";
import { refusalOf } from "../../platform/ui/refusals";
import { errorChart } from "./charts";
import { lab } from "./lab";
import { groupErrorsChart, profileChart, relationChart, yearsChart } from "./looks";
import { Pinnable } from "./Pins";
import { Heading } from "./ResultPanels";
import { GROUPINGS, t } from "./strings";
import { pickedTable, worstTable } from "./tables";
import { runArgs, type ScoredRun, work } from "./workspace";

type Picture = { title: string; about: string; block?: ChartBlock | TableBlock; controls?: ComponentChildren };

const SIDES: ["above" | "below", string][] = [
  ["above", ">"],
  ["below", "<"],
];
const BOUNDS = { min: -1e15, max: 1e15, step: 0.001 };

/** The pictures are of a run, or else of the open data. */
function Gallery({ pictures, run }: { pictures: Record<string, Picture>; run?: ScoredRun }) {
  const of = run?.id ?? work.dataKey(work.focus.value);
  const [wanted, own] = [useSignal(""), Boolean(work.focus.value.file)];
  const name = wanted.value in pictures ? wanted.value : Object.keys(pictures)[0];
  if (!name) return <p class="bench-empty">{t.nothingToLook()}</p>;
  const { controls, about, block } = pictures[name];
  return (
    <div class="stack" data-testid="gallery" data-shown={name}>
      <Segments
        bare
        label={t.lookAt()}
        value={name}
        options={Object.entries(pictures).map(([name, { title }]) => [name, title[0].toUpperCase() + title.slice(1)])}
        onChange={(next) => (wanted.value = next)}
      />
      {controls && <div class="row bench-views">{controls}</div>}
      <p class="hint">{about}</p>
      {block && <Pinnable {...{ of, own, block }} onChange={(on) => reporter(lab).include(on ? run : undefined)} />}
    </div>
  );
}

function ColumnChoice({ columns, ...rest }: { columns: string[]; value: string; onChange(column: string): void }) {
  const options = columns.map((name): [string, string] => [name, columnTitle(work.focus.value.source, name)]);
  return <Select name="look-column" label={t.column()} options={options} {...rest} />;
}

export function LookPanel() {
  const [column, dataset] = [useSignal(""), work.dataset.value];
  const answer = useCall("forecast.looking.at_data", { ...dataset, column: column.value });
  if (!answer.data) return refusalOf(answer) || <p class="bench-empty">{t.working()}</p>;
  const [series, { look, columns, blanks_as_zero }] = [{ source: dataset.source, view: answer.data }, answer.data];
  const pictures: Record<string, Picture> = {};
  for (const profile of look.profiles)
    pictures[profile.by] = {
      title: GROUPINGS[profile.by](),
      about: t.profileAbout(),
      block: profileChart(series, profile),
    };
  if (look.years) pictures.years = { title: t.years(), about: t.yearsAbout(), block: yearsChart(series, look.years) };
  for (const relation of look.relations) {
    pictures.relation = {
      title: t.relation(),
      about: `${t.relationAbout()} ${blanks_as_zero ? t.blanksAsZero({ column: relation.column }) : ""}`,
      block: relationChart(series, relation),
      controls: <ColumnChoice columns={columns} value={relation.column} onChange={(name) => (column.value = name)} />,
    };
  }
  return (
    <>
      {refusalOf(answer)}
      <Gallery pictures={pictures} />
    </>
  );
}

export function ErrorsPanel({ run }: { run: ScoredRun }) {
  const [wanted, side, bound] = [useSignal(""), useSignal(SIDES[0][0]), useSignal(0)];
  const columns = useCall("forecast.looking.columns", work.datasetOf(run)).data ?? [];
  const column = wanted.value || columns[1] || columns[0];
  const rule = { column, side: side.value, bound: bound.value };
  const picked = useCall("forecast.looking.at_rows", column ? { ...runArgs(run), ...rule } : null);
  const rows = picked.state === "done" ? picked.data : undefined;
  const written = `${columnTitle(run.source, column ?? "")} ${new Map(SIDES).get(rule.side)} ${brief(rule.bound, 9)}`;
  const pictures: Record<string, Picture> = {
    all: { title: t.viewAll(), about: t.worstAbout(), block: errorChart(run) },
    worst: { title: t.worst(), about: t.worstAbout(), block: worstTable(run) },
  };
  for (const profile of run.view.errors_by) {
    const about = t.errorsByAbout({ least: Math.min(...profile.counts) });
    pictures[profile.by] = { title: GROUPINGS[profile.by](), about, block: groupErrorsChart(run, profile) };
  }
  pictures.picked = {
    title: t.pickRows(),
    about: `${t.pickAbout()} ${rows?.blanks_as_zero ? t.blanksAsZero({ column }) : ""}`,
    block: rows && pickedTable(run, written, rows),
    controls: (
      <>
        <ColumnChoice columns={columns} value={column} onChange={(name) => (wanted.value = name)} />
        <Segments bare label={t.side()} value={rule.side} options={SIDES} onChange={(next) => (side.value = next)} />
        <NumberField
          {...BOUNDS}
          name="bound"
          label={t.bound()}
          value={rule.bound}
          onChange={(next) => (bound.value = next)}
        />
        {refusalOf(picked)}
      </>
    ),
  };
  return (
    <>
      <Heading run={run} />
      <Gallery pictures={pictures} run={run} />
    </>
  );
}
