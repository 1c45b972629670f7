/** The URL's fragment, `#/route?name=value`, which is where every setting lives. */
import { batch, signal } from "@preact/signals";
import { tried } from "../tried";

export type Query = Record<string, string>;
export type Address = { route: string; query: Query };

// Safari throws if a page rewrites its URL more than 100 times in 10 s. A drag is held to that; a few clicks need not wait.
const [WRITE_INTERVAL_MS, WRITES_AT_ONCE] = [150, 10];

export function parseAddress(hash: string): Address {
  const [, route = "", query = ""] = hash.match(/^#?\/?([^?]*?)\/?(?:\?(.*))?$/s) ?? [];
  return { route, query: Object.fromEntries(new URLSearchParams(query)) };
}

export function formatAddress({ route, query }: Address): string {
  const text = new URLSearchParams(query).toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
  return `#/${route}${text && `?${text}`}`;
}

export const address = signal(parseAddress(location.hash));

/** Back returns to a page, not to the language and look that the student has since changed. */
export const LOOK = ["lang", "theme", "large"];

/** The query with `names` as they stand in `source`. */
export function withThoseOf(source: Query, names: string[], query: Query): Query {
  return names.reduce((merged, name) => withSetting(merged, name, source[name]), query);
}

let knownHash = location.hash;

/** Every entry that the page has seen holds a state, which tells Back and Forward from a new address. */
export function write(method: "pushState" | "replaceState", state: object = history.state ?? {}): void {
  // The browser has moved on, and its `hashchange` is still to come. A delayed write must not undo that.
  if (location.hash !== knownHash && method === "replaceState") return;
  const hash = formatAddress(address.peek());
  const same = hash === formatAddress(parseAddress(location.hash));
  // Some frames may not touch their URL. The page works without.
  tried(() => history[method](state, "", same ? location.href : location.href.replace(/#.*|$/s, hash)));
  knownHash = location.hash;
}

let recentWrites = 0;
let unwritten = false;

function forgetOneWrite(): void {
  if (--recentWrites > 0) setTimeout(forgetOneWrite, WRITE_INTERVAL_MS);
  if (unwritten) writeSoon();
}

function writeSoon(): void {
  unwritten = recentWrites >= WRITES_AT_ONCE;
  if (unwritten) return;
  write("replaceState");
  if (recentWrites++ === 0) setTimeout(forgetOneWrite, WRITE_INTERVAL_MS);
}

/** `undefined` removes the setting. */
export function withSetting(query: Query, name: string, text: string | undefined): Query {
  const { [name]: _, ...others } = query;
  return text === undefined ? others : { ...query, [name]: text };
}

export function setQuery(name: string, text: string | undefined): void {
  const { route, query } = address.value;
  if (query[name] !== text) replaceAddress({ route, query: withSetting(query, name, text) });
}

/** Goes somewhere that the Back button returns from. */
export function pushAddress(next: Address): void {
  if (formatAddress(next) === formatAddress(address.value)) return;
  if (unwritten) write("replaceState");
  unwritten = false;
  batch(() => {
    address.value = next;
    write("pushState", {});
  });
}

export function replaceAddress(next: Address): void {
  address.value = next;
  writeSoon();
}

addEventListener("hashchange", () => {
  unwritten = false;
  knownHash = location.hash;
  const { route, query } = parseAddress(knownHash);
  replaceAddress({ route, query: history.state ? withThoseOf(address.value.query, LOOK, query) : query });
});
write("replaceState");
