/** Settings: typed, checked views of the URL's query. Each lesson declares its own in one table. */
import { computed } from "@preact/signals";
import { address, type Query, setQuery, withSetting } from "./address";
import type { Phrase } from "./words";

export type Range = { min: number; max: number; step: number };
export type Shape =
  | ({ type: "number" } & Range)
  | { type: "choice"; options: Record<string, Phrase> }
  | { type: "flag" }
  | { type: "text"; maxLength: number }
  | { type: "other" };

/** `parse` gives `undefined` for text that is not a valid value. */
export type Kind<T> = {
  label: Phrase;
  shape: Shape;
  fallback: T;
  parse(text: string): T | undefined;
  format(value: T): string;
  /** Its control is the lab itself, or it has none, so `hide=` does nothing. */
  alwaysShown?: boolean;
};
export type Setting<T = unknown> = Kind<T> & { name: string; value: T };

const read = <T>(kind: Kind<T>, text?: string): T =>
  (text === undefined ? undefined : kind.parse(text)) ?? kind.fallback;
/** A default is left out of the URL. */
export const textOf = <T>(kind: Kind<T>, value: T) =>
  JSON.stringify(value) === JSON.stringify(kind.fallback) ? undefined : kind.format(value);

export const alwaysShown = <T>(kind: Kind<T>): Kind<T> => ({ ...kind, alwaysShown: true });

export function defineSettings<Table extends Record<string, Kind<unknown>>>(table: Table) {
  const bound = Object.entries(table).map(([name, kind]) => {
    const text = computed((): string | undefined => address.value.query[name]);
    const current = computed(() => read(kind, text.value));
    const setting: Setting = {
      ...kind,
      name,
      get value() {
        return current.value;
      },
      set value(next) {
        setQuery(name, textOf(kind, next));
      },
    };
    return [name, setting];
  });
  return Object.fromEntries(bound) as { [Name in keyof Table]: Setting<Table[Name]["fallback"]> };
}

/** The same setting in another query than the page's own. */
export function onQuery<T>(setting: Setting<T>, query: Query, onChange: (query: Query) => void): Setting<T> {
  return {
    ...setting,
    get value() {
      return read(setting, query[setting.name]);
    },
    set value(next) {
      onChange(withSetting(query, setting.name, textOf(setting, next)));
    },
  };
}

/** The settings for which the URL holds something unusable. They stand at their defaults, as an empty one asks. */
export function rejected(settings: Setting[]): Setting[] {
  const { query } = address.value;
  return settings.filter(({ name, parse }) => query[name] && parse(query[name]) === undefined);
}

export function parseNumber(text: string, { min, max, step }: Range): number | undefined {
  const value = /^-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/.test(text) ? Number(text) : Number.NaN;
  return value >= min && value <= max && (Number.isInteger(value) || !Number.isInteger(step)) ? value : undefined;
}

export function number(label: Phrase, fallback: number, min: number, max: number, step = 1): Kind<number> {
  const range = { min, max, step };
  return { label, shape: { type: "number", ...range }, fallback, parse: (t) => parseNumber(t, range), format: String };
}

export function choice<Option extends string>(
  label: Phrase,
  fallback: NoInfer<Option>,
  options: Record<Option, Phrase>,
): Kind<Option> {
  const parse = (text: string) => (Object.hasOwn(options, text) ? (text as Option) : undefined);
  return { label, shape: { type: "choice", options }, fallback, parse, format: String };
}

export function flag(label: Phrase, fallback = false): Kind<boolean> {
  const parse = (text: string) => (text === "1" ? true : text === "0" ? false : undefined);
  return { label, shape: { type: "flag" }, fallback, parse, format: (on) => (on ? "1" : "0") };
}

/** With a `null` fallback the lab can choose its default, by language for instance. */
export function text<Fallback extends string | null>(
  label: Phrase,
  fallback: Fallback,
  maxLength: number,
  accept: (text: string) => boolean = () => true,
): Kind<string | Fallback> {
  const parse = (value: string) => (value.length <= maxLength && accept(value) ? value : undefined);
  return { label, shape: { type: "text", maxLength }, fallback, parse, format: String };
}

/** `a,b,c`, each read by `parseItem`. */
export function list<Item, Fallback extends Item[] | null>(
  label: Phrase,
  fallback: Fallback,
  maxItems: number,
  parseItem: (text: string) => Item | undefined,
): Kind<Item[] | Fallback> {
  const parse = (value: string) => {
    const items = (value ? value.split(",", maxItems + 1) : []).map(parseItem);
    return items.length > maxItems || items.includes(undefined) ? undefined : (items as Item[]);
  };
  return { label, shape: { type: "other" }, fallback, parse, format: String };
}

/** `name:1,other:-2.5`, with names that match `names`. */
export function namedNumbers(label: Phrase, names: RegExp, range: Range): Kind<Record<string, number>> {
  const pairs = list(label, null, 300, (pair) => {
    const [, name = "", digits = ""] = pair.match(/^(.*):(.*)$/) ?? [];
    const value = parseNumber(digits, range);
    return names.test(name) && value !== undefined ? ([name, value] as const) : undefined;
  });
  return {
    ...pairs,
    fallback: {},
    parse: (value) => {
      const entries = pairs.parse(value);
      return entries ? Object.fromEntries(entries) : undefined;
    },
    format: (values) => String(Object.entries(values).map((pair) => pair.join(":"))),
  };
}
