import { useLayoutEffect, useRef } from "preact/hooks";
import type { WindowTable } from "../../generated/labs";
import { brief } from "../../platform/ui/format";
import { Value } from "../../platform/ui/Value";
import { t } from "./strings";

const show = (value: number) => brief(value, 7);

/** Rows that the window has not reached yet are outlines. They fill as it passes. */
export function SampleTable({ table, sample }: { table: WindowTable; sample: number }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const row = box.current?.querySelector<HTMLElement>("[aria-current]");
    if (row) box.current?.scrollTo({ top: row.offsetTop - (box.current.clientHeight - row.offsetHeight) / 2 });
  }, [sample, table]);
  return (
    <div class="scrolls data-table windows-table" tabIndex={0} ref={box}>
      <table data-testid="sample-table">
        <caption class="unseen">{t.table()}</caption>
        <thead>
          <tr>
            <th scope="col">{t.sample()}</th>
            <th scope="col" class="tone-c">
              {t.input()}
            </th>
            <th scope="col" class="tone-f">
              {t.label()}
            </th>
          </tr>
        </thead>
        <tbody>
          {table.x.map((x, row) => (
            <tr key={row} class={row < sample ? "windows-filled" : ""} aria-current={row + 1 === sample || undefined}>
              <th scope="row">{row + 1}</th>
              <td class="tone-c">
                {x.map((value, place) => (
                  <>
                    <Value key={place} value={value} show={show} />{" "}
                  </>
                ))}
              </td>
              <td class="tone-f">
                <Value value={table.y[row]} show={show} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
