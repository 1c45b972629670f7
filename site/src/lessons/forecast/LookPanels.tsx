/** Asking why: into the data before training, and into the errors after it. One picture at a time. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { ChartBlock, DataSource, RunView, TableBlock } from "../../generated/labs";
import { columnTitle } from "../../lab/data/dataset";
import { reporter } from "../../lab/report/reporter";
import { useCall } from "../../platform/python/hooks";
import { brief } from "../../platform/ui/format";
import { NumberField, Segments, Select } from "../../platform/ui/inputs";
import { refusalOf } from "../../platform/ui/refusals";
import { errorChart } from "./charts";
import { lab } from "./lab";
import { groupErrorsChart, pickedTable, profileChart, relationChart, yearsChart } from "./looks";
import { Pinnable } from "./Pins";
import { Heading } from "./ResultPanels";
import { GROUPINGS, t } from "./strings";
import { worstTable } from "./tables";
import { type Run, runArgs, work } from "./workspace";

type Picture = {
  name: string;
  title: string;
  about: string;
  block?: ChartBlock | TableBlock;
  controls?: ComponentChildren;
};

function Gallery({ pictures, of, own }: { pictures: Picture[]; of: string; own: boolean }) {
  const wanted = useSignal("");
  const shown = pictures.find(({ name }) => name === wanted.value) ?? pictures[0];
  if (!shown) return <p class="bench-empty">{t.nothingToLook()}</p>;
  return (
    <div class="stack" data-testid="gallery" data-shown={shown.name}>
      <Segments
        bare
        label={t.lookAt()}
        value={shown.name}
        options={pictures.map(({ name, title }) => [name, title[0].toUpperCase() + title.slice(1)])}
        onChange={(name) => {
          wanted.value = name;
        }}
      />
      {shown.controls && <div class="row bench-views">{shown.controls}</div>}
      <p class="hint">{shown.about}</p>
      {shown.block && <Pinnable {...{ of, own }} block={shown.block} onChange={() => reporter(lab).refresh(false)} />}
    </div>
  );
}

type ColumnProps = { source: DataSource; columns: string[]; value: string; onChange(column: string): void };

function ColumnChoice({ source, columns, ...rest }: ColumnProps) {
  const options = columns.map((name): [string, string] => [name, columnTitle(source, name)]);
  return <Select name="look-column" label={t.column()} options={options} {...rest} />;
}

export function LookPanel() {
  const [column, dataset, focus] = [useSignal(""), work.dataset.value, work.focus.value];
  const answer = useCall("forecast.looking.at_data", { ...dataset, column: column.value });
  if (!answer.data) return refusalOf(answer) || <p class="bench-empty">{t.working()}</p>;
  const [{ source }, { look, axis, columns, blanks_as_zero }] = [dataset, answer.data];
  const pictures: Picture[] = look.profiles.map((profile) => ({
    name: profile.by,
    title: GROUPINGS[profile.by](),
    about: t.profileAbout(),
    block: profileChart(source, axis, profile),
  }));
  if (look.years)
    pictures.push({
      name: "years",
      title: t.years(),
      about: t.yearsAbout(),
      block: yearsChart(source, axis, look.years),
    });
  for (const relation of look.relations) {
    const choose = (name: string) => {
      column.value = name;
    };
    pictures.push({
      name: "relation",
      title: t.relation(),
      about: `${t.relationAbout()} ${blanks_as_zero ? t.blanksAsZero({ column: relation.column }) : ""}`,
      block: relationChart(source, axis, relation),
      controls: <ColumnChoice {...{ source, columns }} value={relation.column} onChange={choose} />,
    });
  }
  return (
    <>
      {refusalOf(answer)}
      <Gallery pictures={pictures} of={work.dataKey(focus)} own={Boolean(focus.file)} />
    </>
  );
}

export function ErrorsPanel({ run, view }: { run: Run; view: RunView }) {
  const [{ source }, rule] = [run, useSignal({ column: "", side: "above" as "above" | "below", bound: 0 })];
  const columns = useCall("forecast.looking.columns", work.datasetOf(run)).data ?? [];
  const { side, bound } = rule.value;
  const column = rule.value.column || columns[1] || columns[0];
  const picked = useCall("forecast.looking.at_rows", column ? { ...runArgs(run), column, side, bound } : null);
  const change = (part: Partial<typeof rule.value>) => {
    rule.value = { ...rule.value, ...part };
  };
  const rows = picked.state === "done" ? picked.data : undefined;
  const written = `${columnTitle(source, column ?? "")} ${side === "above" ? ">" : "<"} ${brief(bound, 9)}`;
  const pictures: Picture[] = [
    { name: "all", title: t.viewAll(), about: t.worstAbout(), block: errorChart(run, view) },
    { name: "worst", title: t.worst(), about: t.worstAbout(), block: worstTable(run, view) },
    ...view.errors_by.map((profile) => ({
      name: profile.by,
      title: GROUPINGS[profile.by](),
      about: t.errorsByAbout({ least: Math.min(...profile.counts), most: Math.max(...profile.counts) }),
      block: groupErrorsChart(run, view, profile),
    })),
    {
      name: "picked",
      title: t.pickRows(),
      about: `${t.pickAbout()} ${rows?.blanks_as_zero ? t.blanksAsZero({ column }) : ""}`,
      block: rows && pickedTable(run, view, written, rows),
      controls: (
        <>
          <ColumnChoice {...{ source, columns }} value={column} onChange={(column) => change({ column })} />
          <Segments<typeof side>
            bare
            label={t.side()}
            value={side}
            options={[
              ["above", ">"],
              ["below", "<"],
            ]}
            onChange={(side) => change({ side })}
          />
          <NumberField
            name="bound"
            label={t.bound()}
            value={bound}
            min={-1e15}
            max={1e15}
            step={0.001}
            onChange={(bound) => change({ bound })}
          />
          {refusalOf(picked)}
        </>
      ),
    },
  ];
  return (
    <>
      <Heading run={run} view={view} />
      <Gallery pictures={pictures} of={run.id} own={Boolean(run.file)} />
    </>
  );
}
