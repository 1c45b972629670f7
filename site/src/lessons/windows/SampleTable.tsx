import { useLayoutEffect, useRef } from "preact/hooks";
import type { WindowTable } from "../../generated/labs";
import { brief } from "../../platform/ui/format";
import { Table } from "../../platform/ui/Table";
import { Value } from "../../platform/ui/Value";
import { t } from "./strings";

const show = (value: number) => brief(value, 7);
const named = (name: string, tone: string) => <span class={tone}>{name}</span>;
const boxes = (values: number[], tone: string) =>
  values.flatMap((value, place) => [<Value key={place} value={value} show={show} class={tone} />, " "]);

/** Rows that the window has not reached yet are outlines. They fill as it passes. */
export function SampleTable({ table, sample }: { table: WindowTable; sample: number }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = box.current?.querySelector<HTMLElement>("[aria-current]");
    if (row) box.current?.scrollTo({ top: row.offsetTop - (box.current.clientHeight - row.offsetHeight) / 2 });
  }, [sample, table]);
  const head = [t.sample(), named(t.input(), "tone-c"), named(t.label(), "tone-f")];
  const rows = table.x.map((x, row) => ({
    class: row < sample ? "windows-filled" : "",
    "aria-current": row + 1 === sample || undefined,
    cells: [row + 1, boxes(x, "tone-c"), boxes([table.y[row]], "tone-f")],
  }));
  return (
    <div class="scrolls data-table windows-table" tabIndex={0} ref={box}>
      <Table class="text-table" testId="sample-table" caption={t.table()} head={head} rows={rows} />
    </div>
  );
}
