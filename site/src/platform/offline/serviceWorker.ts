/**
 * Keeps one whole deployment, and answers from it first. A new one is stored beside it and takes over only when it is
 * whole. Assets have their hash in their names, so a tab of either finds its own.
 */
import type { Question, Status } from "./protocol";

/** Written ahead of this script by py/bundler/offline.py: each file's path and its checksum. */
declare const deployment: { version: string; files: Record<string, string> };

// TypeScript cannot hold a service worker's types beside the DOM's.
type Extendable = { waitUntil(work: Promise<unknown>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Extendable) => void): void;
  addEventListener(type: "message", listener: (event: Extendable & MessageEvent<Question>) => void): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

const { scope } = self.registration;
// Every project of one GitHub account has the same origin.
const store = () => caches.open(`gatelab ${scope}`);
const keyOf = (path: string) => scope + (path.startsWith("assets/") ? path : `${path}?${deployment.version}`);

async function storedKeys(): Promise<string[]> {
  return (await (await store()).keys()).map(({ url }) => url);
}

/** One file at a time, to leave the line to classmates who are still starting. A later try goes on where this ends. */
async function fill(): Promise<void> {
  const stored = new Set(await storedKeys());
  for (const [path, integrity] of Object.entries(deployment.files)) {
    if (stored.has(keyOf(path))) continue;
    // The checksum refuses a login page, half a file, or a file of another deployment.
    const get = (cache: RequestCache) => fetch(scope + path, { integrity, cache });
    const response = await get("force-cache").catch(() => get("reload"));
    // A copy, since a browser will not navigate to a response that was redirected.
    await (await store()).put(keyOf(path), new Response(await response.blob(), response));
  }
}

/** Drops older deployments, unless another tab may still show one or a newer one is being stored. */
async function prune(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const stored = await storedKeys();
  const { installing, waiting } = self.registration;
  if (installing || waiting || tabs.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  const wanted = new Set(Object.keys(deployment.files).map(keyOf));
  for (const key of stored) if (!wanted.has(key)) await (await store()).delete(key);
}

async function status(pageVersion: string): Promise<Status> {
  const { version } = deployment;
  if (pageVersion === version) await prune();
  // The browser may have evicted some of it.
  const [filled] = await Promise.allSettled([fill()]);
  return { version, complete: filled.status === "fulfilled" };
}

async function answer(request: Request, path: string): Promise<Response> {
  const stored = await store()
    .then((cache) => cache.match(keyOf(path), { ignoreVary: true }))
    .catch(() => undefined);
  return stored ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const { data, ports } = event;
  if (data.type === "take-over") event.waitUntil(self.skipWaiting());
  else event.waitUntil(status(data.version).then((found) => ports[0].postMessage(found)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  // A frame gets the host's own page, as it has no way to be offered an update.
  if (request.method !== "GET" || request.destination === "iframe" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (path in deployment.files || path.startsWith("assets/")) event.respondWith(answer(request, path));
});
