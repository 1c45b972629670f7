/** The course's terms: all on one page, and one at a time beside the word that was pressed. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import terms from "../../lessons/glossary.md";
import { lessons } from "../lessons";
import { href } from "../platform/state/page";
import { defineSettings, text } from "../platform/state/settings";
import { language, type Words } from "../platform/state/words";
import { Control } from "../platform/ui/Control";
import { t } from "./strings";
import "./glossary.css";

/** `route` is the lesson that teaches it. `also` holds the other Korean names that class notes use. */
export type Term = { route: string; name: Words; meaning: Words; also: string; tone: string };

export const glossarySettings = defineSettings({ term: text(t.search, "" as string, 60) });

/** Notes space and hyphenate these terms in every way. */
const plain = (words: string) =>
  words
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s()-]/g, "");

function Entry({ term: { name, also, meaning, tone } }: { term: Term }) {
  const here = language.value;
  const other = here === "ko" ? "en" : "ko";
  return (
    <div>
      <dt>
        <b class={tone && `tone-${tone}`}>{name[here]}</b>{" "}
        <span class="hint" lang={other}>
          {name[other]}
        </span>
      </dt>
      <dd>
        {meaning[here]} {also && <span class="hint">{t.also({ names: also })}</span>}
      </dd>
    </div>
  );
}

export function GlossaryPage() {
  const wanted = plain(glossarySettings.term.value);
  const found = terms.filter(({ name, also, meaning }) =>
    [name.ko, name.en, also, meaning[language.value]].some((words) => plain(words).includes(wanted)),
  );
  return (
    <div class="home glossary stack">
      <h1>{t.glossary()}</h1>
      <Control setting={glossarySettings.term} />
      <p class="hint" role="status">
        {found.length > 0 ? t.found({ count: found.length }) : t.notFound()}
      </p>
      {lessons.map(({ number, route, title }) => {
        const own = found.filter((term) => term.route === route);
        if (own.length === 0) return null;
        return (
          <section key={route}>
            <a href={href(route)}>
              {number}. {title()}
            </a>
            <dl>
              {own.map((term) => (
                <Entry key={term.name.en} term={term} />
              ))}
            </dl>
          </section>
        );
      })}
    </div>
  );
}

/** The link in the prose whose meaning is open. */
export const openTerm = signal<HTMLAnchorElement | null>(null);

export function TermCard() {
  const link = openTerm.value;
  const card = useRef<HTMLDListElement>(null);
  useLayoutEffect(() => {
    if (!link || !card.current) return;
    const [word, { width, height }] = [link.getBoundingClientRect(), card.current.getBoundingClientRect()];
    const left = Math.max(8, Math.min(word.left, document.documentElement.clientWidth - width - 8));
    const top = word.bottom + height + 8 > innerHeight ? word.top - height - 4 : word.bottom + 4;
    card.current.style.translate = `${left}px ${top + scrollY}px`;
  }, [link]);
  const term = terms.find(({ name }) => link?.hash.endsWith(`=${encodeURIComponent(name.en)}`));
  return (
    <div aria-live="polite">
      {term && (
        <dl ref={card} class="term-card" data-testid="term-card">
          <Entry term={term} />
        </dl>
      )}
    </div>
  );
}
