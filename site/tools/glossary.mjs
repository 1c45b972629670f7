// Reads lessons/glossary.md, and finds a term by any of its names.
import { readFileSync } from "node:fs";

const [, ...sections] = readFileSync(new URL("../lessons/glossary.md", import.meta.url), "utf8").split(/^## /m);

export const terms = sections.flatMap((section) =>
  [...section.matchAll(/^- (.*)$/gm)].map(([, line]) => {
    const [ko, en, meaningKo, meaningEn, also = "", tone = ""] = line.split("|").map((field) => field.trim());
    return { route: section.match(/\S+/)[0], name: { ko, en }, meaning: { ko: meaningKo, en: meaningEn }, also, tone };
  }),
);

/** Without its brackets, its symbol, its spaces or a plural's s. */
const bare = (name) =>
  name
    .toLowerCase()
    .replace(/\(.*?\)| [a-zσ]\u0303?(,.*)?$/g, "")
    .replace(/[\s-]|s$/g, "");

const byName = new Map(
  terms.flatMap((term) =>
    [term.name.ko, term.name.en, ...term.also.split(", "), term.name.en.match(/\((.*)\)/)?.[1] ?? ""]
      .filter(Boolean)
      .map((name) => [bare(name), term]),
  ),
);

export const findTerm = (words) => byName.get(bare(words));
