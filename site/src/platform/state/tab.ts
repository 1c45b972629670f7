/** What belongs to this tab and the notebook open in it: it outlasts a reload, and ends with the tab. */
import { effect, type Signal, signal } from "@preact/signals";
import type { Query } from "./address";
import { owner, writable } from "./visit";

/** A query for each route. */
export function queriesOfTab(name: string): Signal<Record<string, Query>> {
  const queries = signal<Record<string, Query>>({});
  let key = "";
  owner.subscribe((id) => {
    key = `gatelab-tab:2:${name}:${id}`;
    try {
      queries.value = { ...JSON.parse(sessionStorage[key]) };
    } catch {
      queries.value = {};
    }
  });
  effect(() => {
    const text = JSON.stringify(queries.value);
    try {
      if (writable) sessionStorage[key] = text;
    } catch {
      // Without storage they last until a reload.
    }
  });
  return queries;
}
