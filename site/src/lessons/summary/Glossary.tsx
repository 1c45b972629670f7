import { href } from "../../platform/state/page";
import { language } from "../../platform/state/words";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { settings } from "./settings";
import { t } from "./strings";
import { TERMS, type Term } from "./terms";

/** Notes space and hyphenate these terms in every way. */
const plain = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s()-]/g, "");

/** The link to this very lesson has nowhere to go but up. */
const revealLab = () => document.querySelector('[data-figure="attention"]')?.scrollIntoView();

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

export function Glossary() {
  const wanted = plain(settings.term.value);
  const matches = ({ name, also = "", meaning }: Term) =>
    [name.ko, name.en, also, meaning[language.value]].some((text) => plain(text).includes(wanted));
  const groups = TERMS.map((group) => ({ ...group, terms: group.terms.filter(matches) }));
  const count = groups.flatMap(({ terms }) => terms).length;
  return (
    <Figure title={t.glossaryTitle()} sources={[]} tools={<Control setting={settings.term} />} class="summary-glossary">
      <p class="hint" role="status">
        {count > 0 ? t.found({ count }) : t.notFound()}
      </p>
      {groups.map(
        ({ number, route, topic, terms }) =>
          terms.length > 0 && (
            <div key={route} class="summary-terms">
              <a href={href(route)} onClick={route === "summary" ? revealLab : undefined}>
                {t.lessonLink({ number, topic: topic[language.value] })}
              </a>
              <dl>
                {terms.map((term) => (
                  <Entry key={term.name.en} term={term} />
                ))}
              </dl>
            </div>
          ),
      )}
    </Figure>
  );
}
