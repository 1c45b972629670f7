/** A lab's data files. The bytes are written once, under a key that runs and comparisons name them by. */
import { computed } from "@preact/signals";
import * as v from "valibot";
import { shelf } from "../../platform/state/shelf";
import { t } from "./strings";

/** A sample's or a file's name, and how it is read. Typed or pasted text is a file with no name. */
export type Source = { kind: string; name: string; choices: object };
/** Spread it into a call's arguments. Python can always read the data again from this alone. */
export type Dataset<S extends Source = Source> = { source: S; data: Uint8Array };
/** Data as it is kept: `file` is the key of its bytes, or "" for a sample. */
export type Place<S extends Source = Source> = { source: S; file: string };
/** `source` is how it was last read, `number` counts typed data, and `origin` is the key of the file it was made from. */
type Listing = { source: Source; number: number; origin?: string };
/** Earlier releases kept some files together with their listing. */
type Stored = Uint8Array | (Listing & Dataset);

export const NO_BYTES = new Uint8Array();

const isSource = v.object({ kind: v.string(), name: v.string(), choices: v.object({}) });
const isListing = v.object({ source: isSource, number: v.number(), origin: v.optional(v.string()) });
const isStored = v.union([v.instance(Uint8Array), v.object({ ...isListing.entries, data: v.instance(Uint8Array) })]);
export const isPlace = v.object({ source: isSource, file: v.string() });

export const fileDataset = (name: string, data: Uint8Array) => ({
  source: { kind: "file" as const, name, choices: {} },
  data,
});

const sorted = (_key: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const same = (a: unknown, b: unknown) => JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
/** The same data, read and prepared in the same way. */
export const samePlace = (a: Place, b: Place): boolean => a.file === b.file && same(a.source, b.source);

const keys = new WeakMap<Uint8Array, string>();

/** Made from the content, so that two notebooks give one file the same key. */
export function keyOf(bytes: Uint8Array): string {
  if (!keys.has(bytes)) {
    let hash = 0;
    for (let at = 0; at < bytes.length; at++) hash = (Math.imul(hash, 257) + bytes[at]) | 0;
    keys.set(bytes, `${bytes.length}-${hash}`);
  }
  return keys.get(bytes) as string;
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a === b || a.length !== b.length) return a === b;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

const bytesOf = (item: Stored) => (item instanceof Uint8Array ? item : item.data);

export class DataFiles {
  private readonly stores;
  private readonly listings;

  /** `pastes` is a shelf on which an earlier release kept pasted cells. `users` gives whatever names a file. */
  constructor(
    lab: string,
    pastes: string | undefined,
    private readonly users: () => Place[],
  ) {
    const kinds = [`${lab}-file`, ...(pastes ? [pastes] : [])];
    this.stores = kinds.map((kind) => shelf<Stored>(kind, 1, { keep: "data", check: isStored }));
    this.listings = shelf<Listing>(`${lab}-data`, 1, { keep: "data", check: isListing });
  }

  get loaded(): boolean {
    return [this.listings, ...this.stores].map((one) => one.loaded).every(Boolean);
  }

  readonly all = computed(() => {
    const [own, ...older] = this.stores.map((store) => [...store.items]);
    const copyOf = (item: Stored, among: typeof own) =>
      among.find(([, other]) => sameBytes(bytesOf(other), bytesOf(item)))?.[1];
    const listed = [...own, ...older.flat().filter(([, item]) => !copyOf(item, own))].map(([key, item]) => {
      const unlisted = (): Listing => {
        const [listedWith, user] = [copyOf(item, older.flat()) ?? item, this.users().find(({ file }) => file === key)];
        return listedWith instanceof Uint8Array
          ? { number: 0, source: (user ?? fileDataset("", NO_BYTES)).source }
          : listedWith;
      };
      const { source, number, origin } = this.listings.items.get(key) ?? unlisted();
      return [key, { source, number, origin, data: bytesOf(item) }] as const;
    });
    return new Map(listed);
  });

  /** The key under which these bytes are kept, or would be. */
  keyOf(bytes: Uint8Array): string {
    const known = [...this.all.value].find(([, { data }]) => sameBytes(data, bytes));
    let key = known?.[0] ?? keyOf(bytes);
    while (!known && this.all.value.has(key)) key += "+";
    return key;
  }

  title({ name }: Source, file: string): string {
    const number = this.all.value.get(file)?.number;
    return name || (number ? t.pastedNumber({ number }) : t.pasted());
  }

  /** `from` is the file that it was made from. Without `relists`, a file that is there keeps its listing. */
  keep<S extends Source>({ source, data }: Dataset<S>, from?: Uint8Array, relists = true): Place<S> {
    if (source.kind !== "file") return { source, file: "" };
    const [all, file, parent] = [this.all.value, this.keyOf(data), from?.length ? this.keyOf(from) : undefined];
    const known = all.get(file);
    const last = Math.max(0, ...[...all.values()].map(({ number }) => number));
    const number = source.name ? 0 : ((known ?? all.get(parent ?? ""))?.number ?? last + 1);
    const origin = known?.origin ?? (parent && (all.get(parent)?.origin ?? parent));
    if (!known) this.stores[0].put(file, data);
    if (!known || (relists && !same([known.source, known.origin], [source, origin]))) {
      this.listings.put(file, { source, number, origin });
    }
    return { source, file };
  }

  /** Returns an undo function. */
  remove(key: string): () => void {
    const known = this.all.value.get(key);
    if (!known) return () => {};
    const { data, ...listing } = known;
    for (const store of this.stores) {
      for (const [name, item] of store.items)
        if (name === key || (store !== this.stores[0] && sameBytes(bytesOf(item), data))) store.remove(name);
    }
    this.listings.remove(key);
    return () => {
      this.stores[0].put(key, data);
      this.listings.put(key, listing);
    };
  }
}
