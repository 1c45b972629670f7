/** The large entries of the notebook, such as data files. Each item has its own record, so tabs cannot undo each other. */
import { batch, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { announce, readOne, readUnder, watchers, write } from "./database";
import { type Entry, entryOf, type Keeps, prefixOf } from "./entries";
import { admit, owner, writable } from "./visit";

/**
 * Items of one kind by name, in the open notebook. An item is JSON, with `Uint8Array`s anywhere in it. Those of another
 * version, and those that fail `check`, are left alone and not shown.
 */
export function shelf<T>(
  kind: string,
  version: number,
  { keep, check }: { keep?: Keeps<T>; check?: v.GenericSchema } = {},
) {
  const prefix = () => `${prefixOf(owner.peek())}${kind}/`;
  const items = signal<ReadonlyMap<string, T>>(new Map());
  const loaded = signal(false);
  const usable = (entry?: Entry | null): entry is Entry & { data: T } =>
    entry?.version === version && entry.data != null && (!check || v.is(check, entry.data));

  async function all(): Promise<Map<string, T>> {
    const entries = [...(await readUnder(prefix()))];
    return new Map(entries.flatMap(([name, entry]) => (usable(entry) ? [[name, entry.data] as const] : [])));
  }

  async function follow(key: string, entry: Entry | null | undefined): Promise<void> {
    if (!key.startsWith(prefix())) return;
    const latest = entry === undefined ? await readOne(key) : entry;
    if (!key.startsWith(prefix())) return;
    const [name, next] = [key.slice(prefix().length), new Map(items.peek())];
    if (usable(latest)) next.set(name, latest.data);
    else next.delete(name);
    items.value = next;
  }

  async function load(id: string): Promise<void> {
    loaded.value = false;
    items.value = new Map();
    const found = await all();
    if (id !== owner.peek()) return;
    batch(() => {
      items.value = found;
      loaded.value = true;
    });
  }

  // Only on first use, so that other lessons pay nothing for this shelf.
  let watching = false;
  function watch(): void {
    if (watching) return;
    watching = true;
    watchers.push(follow);
    queueMicrotask(() => effect(() => void load(owner.value)));
  }

  async function change(name: string, entry: Entry | null): Promise<void> {
    if (!writable) return;
    if (admit(prefix() + name, entry, entry?.keep === "work")) await write(prefix() + name, entry);
    else announce(prefix() + name, entry);
  }

  const put = (name: string, data: T): Promise<void> => change(name, entryOf(data, version, keep));

  return {
    /** Reading it subscribes. It follows `put`, `remove`, other tabs and the opening of another notebook. */
    get items(): ReadonlyMap<string, T> {
      watch();
      return items.value;
    },
    /** False until the browser has handed back what it kept. */
    get loaded(): boolean {
      watch();
      return loaded.value;
    },
    all,
    /** One item, without reading the others. */
    async get(name: string): Promise<T | undefined> {
      const entry = await readOne(prefix() + name);
      return usable(entry) ? entry.data : undefined;
    },
    put,
    remove: (name: string): Promise<void> => change(name, null),
    /** Puts an item that depends on the others, such as the next in a numbering. Tabs take turns where they can. */
    putAfter(name: string, make: (others: Map<string, T>) => T): Promise<T> {
      const next = async () => {
        const data = make(await all());
        await put(name, data);
        return data;
      };
      return (navigator.locks?.request(`gatelab:${kind}`, next) ?? Promise.reject()).catch(next);
    },
  };
}
