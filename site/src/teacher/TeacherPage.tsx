import { useLayoutEffect } from "preact/hooks";
import { address, replaceAddress } from "../platform/state/address";
import { href, page } from "../platform/state/page";
import { Button } from "../platform/ui/Button";
import { Toggle } from "../platform/ui/inputs";
import { isEmpty } from "./class/book";
import { LinkBuilder } from "./LinkBuilder";
import { Passage } from "./Passage";
import { PlansSection } from "./PlansSection";
import { settings } from "./settings";
import { t } from "./strings";
import "./teacher.css";

function Start() {
  return (
    <>
      <Passage name="start" />
      <Toggle label={t.largeHelp()} value={page.large.value} onChange={(on) => (page.large.value = on)} />
    </>
  );
}

function Mistakes() {
  return (
    <>
      <Passage name="mistakes" />
      <Button label={t.print()} class="teacher-tools" onClick={() => print()} />
    </>
  );
}

/** Older links name two sections that are now part of the first step of `#/class`. */
function Moved() {
  useLayoutEffect(() => {
    const step = settings.section.value === "lms" ? "set" : "rubric";
    const { section: _, chosen, ...query } = address.value.query;
    replaceAddress({ route: "class", query: { ...query, step, ...(chosen && { lessons: chosen }) } });
  }, []);
  return null;
}

const SECTIONS = { start: Start, plans: PlansSection, links: LinkBuilder, mistakes: Mistakes };

export function TeacherPage() {
  const open = settings.section.value;
  if (open === "lms" || open === "rubric") return <Moved />;
  const Section = SECTIONS[open];
  return (
    <div class="teacher">
      <h1>{t.title()}</h1>
      <p class="lesson-question">{t.lead()}</p>
      <nav class="teacher-tabs" aria-label={t.section()}>
        {(Object.keys(SECTIONS) as (typeof open)[]).map((section) => (
          <a
            key={section}
            href={href("teacher", { ...address.value.query, section })}
            aria-current={section === open ? "page" : undefined}
          >
            {t[section]()}
          </a>
        ))}
        <a href={href("class", isEmpty.value ? { step: "set" } : undefined)}>{t.results()}</a>
        <a href={href("worksheet")}>{t.worksheets()}</a>
      </nav>
      <Section />
    </div>
  );
}
