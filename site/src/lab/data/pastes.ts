/** Pasted cells exist nowhere else, so the notebook keeps each paste, and whatever stands in the box. */
import * as v from "valibot";
import { shelf } from "../../platform/state/shelf";
import { type Dataset, ownBytes } from "./dataset";

export type Paste = Dataset & { number: number };

const isPaste = v.object({
  number: v.number(),
  data: v.instance(Uint8Array),
  source: v.object({ name: v.string(), choices: v.object({}) }),
});
const pastes = shelf<Paste>("pasted", 1, { keep: "data", check: isPaste });
const drafts = shelf<string>("paste-box", 1, { keep: "data", check: v.string() });
const keys = new WeakMap<Uint8Array, string>();

/** The same cells have the same key, however they are read or joined. */
export function pasteKey(dataset: Dataset): string {
  const bytes = ownBytes(dataset);
  const key =
    keys.get(dataset.data) ?? `${bytes.length}-${bytes.reduce((hash, byte) => (Math.imul(hash, 257) + byte) | 0, 0)}`;
  keys.set(dataset.data, key);
  return key;
}

export const keptPastes = (): Paste[] => [...pastes.items.values()].sort((a, b) => a.number - b.number);

export async function keepPaste({ source, data }: Dataset): Promise<void> {
  const key = pasteKey({ source, data });
  const known = await pastes.get(key);
  if (JSON.stringify(known?.source) === JSON.stringify(source)) return;
  if (known) await pastes.put(key, { source, data, number: known.number });
  else {
    const next = (others: Map<string, Paste>) => Math.max(0, ...[...others.values()].map(({ number }) => number)) + 1;
    await pastes.putAfter(key, (others) => ({ source, data, number: others.get(key)?.number ?? next(others) }));
  }
}

export const pasteBox = {
  get value(): string {
    return drafts.items.get("") ?? "";
  },
  set value(text: string) {
    if (text) drafts.put("", text);
    else drafts.remove("");
  },
};
