/** The one loader for everything that arrives after the page: the runtime, optional wheels and lazy scripts. */
import { computed, signal } from "@preact/signals";

type Piece = [file: string, bytes: number];
export type Manifest = {
  version: string;
  /** The scripts and the styles that index.html itself loads. */
  page: string[];
  parts: Record<string, Piece[]>;
  coreLabs: string[];
  publicUrl: string;
  scorm?: boolean;
  downloads?: boolean;
  /** The routes that count, in a copy that carries an assignment. */
  lessons?: string[];
  /** The rest of that assignment, and its data file in base64. */
  assignment?: { set: unknown; data: string };
};

export const manifest: Manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");
export const isSingleFile = document.currentScript?.hasAttribute("data-single-file") ?? false;

export type Cause = "missing" | "damaged" | "stalled" | "old" | "blocked" | "crashed";

/** The runtime cannot go on until the student retries. */
export class Breakdown extends Error {
  constructor(
    readonly reason: Cause,
    readonly detail = "",
  ) {
    super(`${reason}: ${detail}`);
  }
}

/** A file did not arrive whole. Only what asked for it is spoilt. `retry` is there if that can ask again by itself. */
export class DownloadFailed extends Error {
  constructor(
    readonly reason: "missing" | "damaged",
    readonly detail: string,
    readonly retry?: () => void,
  ) {
    super(`${reason}: ${detail}`);
  }
}

// With every request open at once, they would all end together and the bar would show nothing.
const PARALLEL = 6;
const loads = new Map<string, Promise<unknown>>();
const arrived = new Set<string>();
const attempts = new Map<string, number>();
const handedOver = new WeakMap<object, unknown>();
let lanes: Promise<unknown>[] = [];

/** Until this is called there is one lane, so that on a slow link the lesson's text comes before the runtime. */
export let openAllLanes = (): void => {};
lanes = Array(PARALLEL - 1).fill(new Promise<void>((open) => (openAllLanes = open)));

/** Bytes asked for, and bytes here, since the loader was last at rest. */
export const transfer = signal({ wanted: 0, done: 0 });
export const downloading = computed(() => transfer.value.done < transfer.value.wanted);

Object.assign(globalThis, { gatelabPart: (value: unknown) => handedOver.set(document.currentScript ?? {}, value) });

export function urlOf(file: string): string {
  // A new URL gets past a cache that holds the bad copy.
  return `assets/${file}${attempts.has(file) ? `?try=${attempts.get(file)}` : ""}`;
}

/** Lets the page paint and take input. A timer would be slowed to a crawl in a background tab. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

async function runScript(file: string): Promise<unknown> {
  const script = document.createElement("script");
  if (isSingleFile) {
    // The browser may still be reading that far.
    while (document.readyState === "loading" && !document.getElementById(file)?.nextSibling) {
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    await nextTask();
    script.textContent = document.getElementById(file)?.textContent ?? "";
    document.head.append(script);
  } else {
    const loaded = await new Promise((resolve) => {
      script.onload = () => resolve(true);
      script.onerror = () => resolve(false);
      script.src = urlOf(file);
      document.head.append(script);
    });
    if (!loaded) throw new DownloadFailed("missing", file);
  }
  script.remove();
  if (!handedOver.has(script)) throw new DownloadFailed("damaged", file);
  return handedOver.get(script);
}

/** Has a piece fetched afresh when it is next asked for. */
export function forget(file: string): void {
  loads.delete(file);
  arrived.delete(file);
  attempts.set(file, (attempts.get(file) ?? 0) + 1);
}

/** Gives up on every download that has not ended well. */
export function forgetUnfinished(): void {
  for (const file of loads.keys()) if (!arrived.has(file)) forget(file);
  lanes = [];
  transfer.value = { wanted: 0, done: 0 };
}

function loadPiece([file, bytes]: Piece): Promise<unknown> {
  const known = loads.get(file);
  if (known) return known;
  const { wanted, done } = downloading.peek() ? transfer.peek() : { wanted: 0, done: 0 };
  transfer.value = { wanted: wanted + bytes, done };

  const turn = lanes.length < PARALLEL ? undefined : lanes.shift();
  const load: Promise<unknown> = (turn ? turn.then(() => runScript(file)) : runScript(file)).catch(() => {
    // A proxy often cuts only the first download short.
    attempts.set(file, (attempts.get(file) ?? 0) + 1);
    return runScript(file);
  });
  const settle = (ok: boolean) => {
    if (loads.get(file) !== load) return;
    if (ok) arrived.add(file);
    else forget(file);
    transfer.value = { ...transfer.value, done: transfer.value.done + bytes };
  };
  lanes.push(
    load.then(
      () => settle(true),
      () => settle(false),
    ),
  );
  loads.set(file, load);
  return load;
}

/** What each piece of a part hands over, in order. */
export const loadPart = (name: string): Promise<unknown>[] => manifest.parts[name].map(loadPiece);

const modules = new Map<string, unknown>();

/** The exports of `src/lazy/<name>.ts`. Such a bundle must not import the page's own state: it would get a copy. */
export async function loadLazy<Module>(name: string): Promise<Module> {
  const run = (await loadPart(name)[0]) as () => Module;
  if (!modules.has(name)) modules.set(name, run());
  return modules.get(name) as Module;
}
