import type { ComponentType } from "preact";
import en from "../../teacher/en.parts.md";
import ko from "../../teacher/ko.parts.md";
import { address } from "../platform/state/address";
import { href, page } from "../platform/state/page";
import { language } from "../platform/state/words";
import { Toggle } from "../platform/ui/inputs";
import { Assignments, Downloads } from "./Assignments";
import { RubricTable } from "./class/Rubric";
import { Html } from "./Html";
import { LinkBuilder } from "./LinkBuilder";
import { PlansSection } from "./PlansSection";
import { settings } from "./settings";
import { t } from "./strings";
import "./teacher.css";

function Passage({ name }: { name: string }) {
  return <Html html={{ ko, en }[language.value][name]} />;
}

function PrintButton() {
  return (
    <button type="button" onClick={() => print()}>
      {t.print()}
    </button>
  );
}

function Start() {
  return (
    <>
      <Passage name="start" />
      <Toggle label={t.largeHelp()} value={page.large.value} onChange={(on) => (page.large.value = on)} />
    </>
  );
}

function Lms() {
  return (
    <div class="stack">
      <Assignments />
      <Passage name="lms" />
      <Downloads />
    </div>
  );
}

const printable = (name: string, Table?: ComponentType) => () => (
  <>
    <Passage name={name} />
    {Table && <Table />}
    <div class="teacher-tools">
      <PrintButton />
    </div>
  </>
);

const SECTIONS: Record<typeof settings.section.value, ComponentType> = {
  start: Start,
  plans: PlansSection,
  links: LinkBuilder,
  lms: Lms,
  mistakes: printable("mistakes"),
  rubric: printable("rubric", RubricTable),
};

export function TeacherPage() {
  const open = settings.section.value;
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
        <a href={href("class")}>{t.results()}</a>
        <a href={href("worksheet")}>{t.worksheets()}</a>
      </nav>
      <Section />
    </div>
  );
}
