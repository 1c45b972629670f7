/** A link in a lesson changes the settings that it names, and sets aside whatever the student had made in them. */
import { address, pushAddress, type Query, withSetting, withThoseOf } from "./address";
import { go, queryLeftAt } from "./page";
import { type Setting, textOf } from "./settings";
import { queriesOfTab } from "./tab";

type Place = { route: string; settings?: Record<string, Setting> };

const setAside = queriesOfTab("set-aside");
/** What links put there, which is not the student's own. */
const linked = queriesOfTab("linked");

/** Typed or built, as opposed to picked from a range or a list. */
const isMade = (setting?: Setting) => setting?.shape.type === "text" || setting?.shape.type === "other";

/** An empty value returns its setting to the default. */
export function follow({ route, settings = {} }: Place, changes: Query): void {
  const before = queryLeftAt(route);
  const aside = { ...setAside.value[route] };
  let query = before;
  for (const [name, text] of Object.entries(changes)) {
    const own = before[name] !== undefined && before[name] !== linked.value[route]?.[name];
    if (own && before[name] !== text && isMade(settings[name])) aside[name] = before[name];
    query = withSetting(query, name, text || undefined);
  }
  setAside.value = { ...setAside.value, [route]: aside };
  linked.value = { ...linked.value, [route]: { ...linked.value[route], ...changes } };
  go(route, query);
}

/** The same for values as Python gives them. `null` is the default. */
export function applySettings(place: Required<Place>, values: Record<string, unknown>): void {
  const texts = Object.entries(values).map(([name, value]) => [
    name,
    value === null ? "" : (textOf(place.settings[name], value) ?? ""),
  ]);
  follow(place, Object.fromEntries(texts));
}

/** The names of the open route's settings that wait to be brought back. */
export function namesSetAside(): string[] {
  const { route, query } = address.value;
  return Object.entries(setAside.value[route] ?? {}).flatMap(([name, text]) => (query[name] === text ? [] : [name]));
}

export function dropSetAside(): void {
  setAside.value = { ...setAside.value, [address.value.route]: {} };
}

/** Whether a setting still holds what a link put there. */
export function isLinked(name: string): boolean {
  const { route, query } = address.value;
  return name in query && query[name] === linked.value[route]?.[name];
}

/** What the link built for its example, such as a held gate, goes with that example. */
export function bringBack(settings: Setting[]): void {
  const { route, query } = address.value;
  const staged = settings.flatMap((setting) => (isMade(setting) && isLinked(setting.name) ? setting.name : []));
  const own = setAside.value[route] ?? {};
  pushAddress({ route, query: withThoseOf(own, [...staged, ...Object.keys(own)], query) });
  dropSetAside();
}
