/** The page's side of the offline copy: when to fetch it, whether it is whole, and moving to a newer one. */
import { effect, signal } from "@preact/signals";
import { python } from "../python/client";
import { downloading, isSingleFile, manifest } from "../python/parts";
import type { Question, Status } from "./protocol";

const IDLE_MS = 4000;

export const offlineCopy = signal<"none" | "fetching" | "failed" | "whole" | "outdated">("none");
/** Shows the browser's own dialog for installing the app, where it has one. */
export const install = signal<(() => void) | null>(null);

function ask(worker: ServiceWorker, question: Question): Promise<Status> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question, [port2]);
  });
}

let reviews = 0;

async function review({ installing, waiting, active }: ServiceWorkerRegistration): Promise<void> {
  const turn = ++reviews;
  const newest = waiting ?? active;
  if (!newest) offlineCopy.value = installing ? "fetching" : "failed";
  if (!newest) return;
  const { version, complete } = await ask(newest, { type: "status", version: manifest.version });
  if (turn !== reviews) return;
  if (version !== manifest.version) offlineCopy.value = installing ? "fetching" : "outdated";
  // A forced reload has brought this tab the new deployment already.
  else if (waiting && active) ask(waiting, { type: "take-over" });
  else offlineCopy.value = complete ? "whole" : "failed";
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("sw.js");
  const follow = () => {
    for (const worker of [registration.installing, registration.waiting]) {
      if (worker) worker.onstatechange = () => review(registration);
    }
    review(registration);
  };
  registration.onupdatefound = follow;
  follow();
}

/** Also takes up a copy that was cut short, and looks for an update, since an installed app may stay open for weeks. */
export async function refresh(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration?.update().catch(() => {});
  await register();
}

function offerInstalling(): void {
  for (const link of [
    { rel: "manifest", href: "app.webmanifest" },
    { rel: "apple-touch-icon", href: "icon-192.png" },
  ]) {
    document.head.append(Object.assign(document.createElement("link"), link));
  }
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    install.value = () => {
      install.value = null;
      (event as Event & { prompt(): void }).prompt();
    };
  });
}

export function keepOfflineCopy(): void {
  const isHostedTab = location.protocol.startsWith("http") && window.top === window && !isSingleFile && !manifest.scorm;
  if (!isHostedTab || !("serviceWorker" in navigator)) return;
  offerInstalling();

  // Without the copy, whatever the cause, the site works as it does in any other browser.
  const ignore = () => {};
  const start = () => {
    register().catch(ignore);
    addEventListener("online", () => refresh().catch(ignore));
    document.addEventListener("visibilitychange", () => document.hidden || refresh().catch(ignore));
  };
  if (navigator.serviceWorker.controller) start();
  else {
    const stopWaiting = effect(() => {
      if (!python.up.value || downloading.value) return;
      const timer = setTimeout(() => {
        stopWaiting();
        start();
      }, IDLE_MS);
      return () => clearTimeout(timer);
    });
  }
}

/** Reloads into the newest deployment. Other tabs go on with theirs. */
export async function update(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  ask(waiting, { type: "take-over" });
}
