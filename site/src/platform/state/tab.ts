/** What belongs to this tab alone: it outlasts a reload, and ends with the tab. */
import { effect, type Signal, signal } from "@preact/signals";
import type { Query } from "./address";

/** A query for each route. */
export function queriesOfTab(name: string): Signal<Record<string, Query>> {
  const key = `gatelab-tab:1:${name}`;
  const queries = signal<Record<string, Query>>({});
  try {
    queries.value = { ...JSON.parse(sessionStorage.getItem(key) ?? "{}") };
    effect(() => {
      const text = JSON.stringify(queries.value);
      try {
        sessionStorage.setItem(key, text);
      } catch {
        // A full disk must not stop a control.
      }
    });
  } catch {
    // Without storage they last until a reload.
  }
  return queries;
}
