/** The charts and tables that a student has put into the report. Each stays as it was when they chose it. */
import * as v from "valibot";
import type { ChartBlock, TableBlock } from "../../generated/labs";
import { keyOf } from "../../lab/data/files";
import { BlockChart, BlockTable } from "../../lab/report/BlockViews";
import { shelf } from "../../platform/state/shelf";
import { Toggle } from "../../platform/ui/inputs";
import { t } from "./strings";

/** `of` is a run's id, or the key of the data. `own` says that it draws the student's own file. */
type Pin = { of: string; own: boolean; block: ChartBlock | TableBlock };

const isWords = v.array(v.string());
const isLine = v.object({ label: v.string(), values: v.array(v.nullable(v.number())) });
const isBlock = v.variant("kind", [
  v.object({ kind: v.literal("chart"), title: v.string(), x: v.array(v.number()), lines: v.array(isLine) }),
  v.object({ kind: v.literal("table"), title: v.string(), head: isWords, rows: v.array(isWords) }),
]);
const pins = shelf<Pin>("forecast-pin", 1, {
  keep: ({ own }) => (own ? "data" : "work"),
  check: v.object({ of: v.string(), own: v.boolean(), block: isBlock }),
});

const pinsOf = (of: string) => [...pins.items].filter(([, pin]) => pin.of === of).sort(([a], [b]) => (a < b ? -1 : 1));

export const pinned = (of: string): Pin["block"][] => pinsOf(of).map(([, { block }]) => block);

type Props = Pin & { onChange(on: boolean): void };

/** A chart or table, with the tick that puts it into the report, and the ticks of the others that are in it. */
export function Pinnable({ onChange, ...pin }: Props) {
  const { of, block } = pin;
  // By its numbers, so that the tick outlives a change of language.
  const numbers =
    block.kind === "chart" ? block.lines.map(({ values }) => values) : block.rows.map((row) => row.slice(-2));
  const key = keyOf(new TextEncoder().encode(JSON.stringify([of, numbers])));
  const set = (name: string) => (on: boolean) => {
    if (on) pins.put(name, pin);
    else pins.remove(name);
    onChange(on);
  };
  const others = pinsOf(of).filter(([name]) => name !== key);
  return (
    <>
      {block.kind === "chart" ? <BlockChart block={block} height={260} /> : <BlockTable block={block} />}
      <Toggle name="pin" label={t.pin()} value={pins.items.has(key)} onChange={set(key)} />
      {others.length > 0 && <p class="hint">{t.pinned()}</p>}
      {others.map(([name, other]) => (
        <Toggle key={name} label={other.block.title} value onChange={set(name)} />
      ))}
    </>
  );
}
