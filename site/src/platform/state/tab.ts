/** What belongs to this tab and the notebook open in it: it outlasts a reload, and ends with the tab. */
import { effect, type Signal, signal } from "@preact/signals";
import { tried } from "../tried";
import type { Query } from "./address";
import { owner, writable } from "./visit";

/** A query for each route. Without storage they last until a reload. */
export function queriesOfTab(name: string): Signal<Record<string, Query>> {
  const queries = signal<Record<string, Query>>({});
  let key = "";
  owner.subscribe((id) => {
    key = `gatelab-tab:2:${name}:${id}`;
    queries.value = { ...tried(() => JSON.parse(sessionStorage[key])) };
  });
  effect(() => {
    const text = JSON.stringify(queries.value);
    if (writable) tried(() => sessionStorage.setItem(key, text));
  });
  return queries;
}
