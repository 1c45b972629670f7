/** Whole sentences in both languages. A missing translation is a type error. */
import { computed } from "@preact/signals";
import { address } from "./address";

export type Language = "ko" | "en";
export type Words = Record<Language, string>;
export type Values = Record<string, string | number>;
/** A sentence in the current language, with each `{name}` filled in. */
export type Phrase = (values?: Values) => string;

export const language = computed<Language>(() => (address.value.query.lang === "en" ? "en" : "ko"));

const fill = (sentence: string, values: Values, write: (value: string) => string = String): string =>
  sentence.replace(/\{([^{}]+)\}/g, (slot, name) => write(String(values[name] ?? slot)));

/** For a sentence that the build has turned into HTML. The values stay text. */
export const fillHtml = (html: string, values: Values): string =>
  fill(html, values, (value) => value.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`));

export function phrase(words: Words): Phrase {
  return (values = {}) => fill(words[language.value], values);
}

export function catalogue<Key extends string>(entries: Record<Key, Words>): Record<Key, Phrase> {
  const phrases = Object.entries<Words>(entries).map(([key, words]) => [key, phrase(words)]);
  return Object.fromEntries(phrases);
}

/** A name that is the same in both languages, such as LSTM. */
export const verbatim =
  (text: string): Phrase =>
  () =>
    text;
