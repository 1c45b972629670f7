import type { ComponentType } from "preact";
import en from "../../teacher/en.parts.md";
import ko from "../../teacher/ko.parts.md";
import { address } from "../state/address";
import { href, page } from "../state/page";
import { language } from "../state/words";
import { Control } from "../ui/Control";
import { Toggle } from "../ui/inputs";
import { Assignments, Downloads } from "./Assignments";
import { LinkBuilder } from "./LinkBuilder";
import { settings } from "./settings";
import { t } from "./strings";
import "./teacher.css";

/** Each plan is a row of the classes that site/teacher/ describes. */
const PLANS = {
  two: ["rnn-and-gradients", "gates-and-race"],
  four: ["rnn-and-gradients", "gates-and-race", "windows-and-scores", "forecast"],
  six: ["order-and-rnn", "gradients", "lstm", "gru-and-race", "windows-and-scores", "forecast"],
};

function Passage({ name }: { name: string }) {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: { ko, en }[language.value][name] }} />;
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

function Plans() {
  return (
    <>
      <div class="row teacher-tools">
        <Control setting={settings.classes} bare />
        <PrintButton />
      </div>
      {PLANS[settings.classes.value].map((name, index) => (
        <section key={name} class="teacher-class">
          <p class="eyebrow">{t.classNumber({ number: index + 1 })}</p>
          <Passage name={name} />
        </section>
      ))}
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

const printable = (name: string) => () => (
  <>
    <Passage name={name} />
    <div class="teacher-tools">
      <PrintButton />
    </div>
  </>
);

const SECTIONS: Record<typeof settings.section.value, ComponentType> = {
  start: Start,
  plans: Plans,
  links: LinkBuilder,
  lms: Lms,
  mistakes: printable("mistakes"),
  rubric: printable("rubric"),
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
        <a href={href("worksheet")}>{t.worksheets()}</a>
      </nav>
      <Section />
    </div>
  );
}
