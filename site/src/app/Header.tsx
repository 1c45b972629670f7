import { lessons } from "../lessons";
import { t as pageWords } from "../pages/strings";
import { address } from "../platform/state/address";
import { href, page } from "../platform/state/page";
import { language } from "../platform/state/words";
import { Icon } from "../platform/ui/Icon";
import { theme } from "../platform/ui/theme";
import { NotebookLink } from "../student/notebook/NotebookLink";
import { t as classWords } from "../teacher/class/strings";
import { t } from "./strings";

function LessonMenu() {
  return (
    <details class="menu">
      <summary class="button quiet">
        <Icon name="menu" />
        {t.lessons()}
      </summary>
      <nav aria-label={t.lessons()}>
        {lessons.map(({ route, number, title }) => (
          <a key={route} href={href(route)} aria-current={route === address.value.route ? "page" : undefined}>
            <span>{number}</span>
            {title()}
          </a>
        ))}
        <a href={href("glossary")} class="menu-teacher">
          {pageWords.glossary()}
        </a>
        <a href={href("teacher")}>{t.teacher()}</a>
        <a href={href("class")}>{classWords.title()}</a>
      </nav>
    </details>
  );
}

export function Header() {
  const otherLanguage = language.value === "ko" ? "en" : "ko";
  const dark = theme.value === "dark";
  return (
    <header class="site-header">
      <button type="button" class="skip" onClick={() => document.querySelector("main")?.focus()}>
        {t.skip()}
      </button>
      <a class="brand" href={href("")}>
        <svg viewBox="0 0 32 32" aria-hidden="true">
          <rect x="1" y="12" width="30" height="8" rx="2" fill="var(--c)" />
          <path d="M11 2h10v11H11zm0 17h10v11H11z" fill="var(--f)" stroke="var(--paper)" stroke-width="1.5" />
        </svg>
        <span class="brand-name">{t.name()}</span>
      </a>
      <LessonMenu />
      <NotebookLink />
      <button
        type="button"
        class="quiet"
        lang={otherLanguage}
        onClick={() => {
          page.lang.value = otherLanguage;
        }}
      >
        {t.otherLanguage()}
      </button>
      <button
        type="button"
        class="quiet large-type"
        data-testid="large-type"
        aria-label={page.large.label()}
        title={page.large.label()}
        aria-pressed={page.large.value}
        onClick={() => {
          page.large.value = !page.large.value;
        }}
      >
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path d="M1 16l3-7 3 7M9 16l5-12 5 12M11 12h6" />
        </svg>
      </button>
      <button
        type="button"
        class="quiet"
        aria-label={dark ? t.toLight() : t.toDark()}
        onClick={() => {
          page.theme.value = dark ? "light" : "dark";
        }}
      >
        <Icon name="theme" />
      </button>
    </header>
  );
}
