/** The URL's fragment, `#/route?name=value`, which is where every setting lives. */
import { signal } from "@preact/signals";

export type Query = Record<string, string>;
export type Address = { route: string; query: Query };

// Safari throws if a page rewrites its URL more than about ten times a second.
const WRITE_INTERVAL_MS = 150;

export function parseAddress(hash: string): Address {
  const [, route = "", query = ""] = hash.match(/^#?\/?([^?]*?)\/?(?:\?(.*))?$/s) ?? [];
  return { route, query: Object.fromEntries(new URLSearchParams(query)) };
}

export function formatAddress({ route, query }: Address): string {
  const text = new URLSearchParams(query).toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
  return `#/${route}${text && `?${text}`}`;
}

export const address = signal(parseAddress(location.hash));

function write(method: "pushState" | "replaceState"): void {
  const hash = formatAddress(address.value);
  try {
    if (hash !== location.hash) history[method](null, "", location.href.replace(/#.*|$/s, hash));
  } catch {
    // Some frames may not touch their URL. The page works without.
  }
}

let resting = false;
let unwritten = false;

function writeSoon(): void {
  unwritten = resting;
  if (resting) return;
  write("replaceState");
  resting = true;
  setTimeout(() => {
    resting = false;
    if (unwritten) writeSoon();
  }, WRITE_INTERVAL_MS);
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
  if (unwritten) write("replaceState");
  unwritten = false;
  address.value = next;
  write("pushState");
}

export function replaceAddress(next: Address): void {
  address.value = next;
  writeSoon();
}

addEventListener("hashchange", () => {
  unwritten = false;
  address.value = parseAddress(location.hash);
});
