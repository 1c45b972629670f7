/** The notebook's data, models and cells, under the names by which the scratch pad can ask for them. */
import { computed } from "@preact/signals";
import * as v from "valibot";
import type { OfferedItem } from "../../generated/labs";
import { ownCells } from "../../lab/cells";
import { Workspace } from "../../lab/workspace";

const encoded = new WeakMap<object, Uint8Array>();

/** The same value gives the same array, which crosses the bridge once. */
function asFile(value: object): Uint8Array {
  if (value instanceof Uint8Array) return value;
  if (!encoded.has(value)) encoded.set(value, new TextEncoder().encode(JSON.stringify(value)));
  return encoded.get(value) as Uint8Array;
}

const hasModel = v.object({ model: v.object({}) });

export const offered = computed((): OfferedItem[] => {
  const items: OfferedItem[] = [];
  function add(kind: OfferedItem["kind"], wanted: string, lab: string, content: object, source: unknown = null) {
    let name = wanted;
    for (let n = 2; items.some((one) => one.kind === kind && one.name === name); n++) name = `${wanted} (${n})`;
    items.push({ kind, name, lab, content: asFile(content), source });
  }
  for (const work of Workspace.all) {
    const lab = work.options.name;
    for (const [key, { source, data }] of work.files.all.value)
      add("data", work.files.title(source, key), lab, data, source);
    for (const run of work.runs.value) if (v.is(hasModel, run)) add("model", `${lab} ${run.number}`, lab, run.model);
    for (const { name, data } of work.models.value.values()) add("model", name, lab, data);
  }
  for (const [name, cell] of ownCells.items) add("cell", name, "", cell);
  return items;
});
