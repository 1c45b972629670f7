/** Builds a link that fixes a lab's settings and hides its controls. */
import { batch } from "@preact/signals";
import { lessons } from "../lessons";
import type { Lesson } from "../lessons/lesson";
import { useCall } from "../python/hooks";
import { formatAddress, parseAddress, type Query } from "../state/address";
import { page, queryLeftAt } from "../state/page";
import { onQuery, type Setting } from "../state/settings";
import { language } from "../state/words";
import { Control } from "../ui/Control";
import { Figure } from "../ui/Figure";
import { Select, Toggle } from "../ui/inputs";
import { Handout } from "./Handout";
import { PublicAddress, publicAddress } from "./PublicAddress";
import { settings } from "./settings";
import { t } from "./strings";

function currentQuery(route: string): Query {
  if (settings.link.value !== null) return parseAddress(`?${settings.link.value}`).query;
  return { ...queryLeftAt(route), ...(language.value === "en" ? { lang: "en" } : {}) };
}

function Hiding({ lesson, hide }: { lesson: Lesson; hide: Setting<string[]> }) {
  const controls = Object.values(lesson.settings).filter((setting) => !setting.alwaysShown);
  const figures = Object.keys(lesson.figures).map((name, index) => [
    `figure-${name}`,
    t.figureNumber({ number: index + 1 }),
  ]);
  const choices = [
    ...controls.map(({ name, label }) => [name, label()]),
    ...Object.entries(lesson.otherControls ?? {}).map(([name, label]) => [name, label()]),
    ...figures.slice(1),
    ["questions", t.questions()],
  ];
  return (
    <fieldset class="teacher-checks">
      <legend>{t.hideControls()}</legend>
      {choices.map(([name, label]) => (
        <Toggle
          key={name}
          name={`hide-${name}`}
          label={label}
          value={hide.value.includes(name)}
          onChange={(on) => {
            hide.value = on ? [...hide.value, name] : hide.value.filter((other) => other !== name);
          }}
        />
      ))}
    </fieldset>
  );
}

export function LinkBuilder() {
  const lesson = lessons.find(({ route }) => route === settings.lesson.value) ?? lessons[0];
  const query = currentQuery(lesson.route);
  const inLink = <T,>(setting: Setting<T>) =>
    onQuery(setting, query, (next) => {
      settings.link.value = new URLSearchParams(next).toString();
    });
  const fragment = formatAddress({ route: lesson.route, query });
  const address = publicAddress();
  const handout = useCall("teacher.handout", address ? { address, fragment, title: lesson.title() } : null);
  const figure = inLink(page.figure);
  const figures = Object.keys(lesson.figures);

  return (
    <Figure title={t.linkTitle()} sources={[handout]}>
      <div class="columns">
        <div class="stack">
          <Select
            label={t.lesson()}
            value={lesson.route}
            options={lessons.map(({ route, number, title }) => [route, `${number}. ${title()}`])}
            onChange={(route) =>
              batch(() => {
                settings.lesson.value = route;
                settings.link.value = null;
              })
            }
          />
          <p class="hint">{t.linkHelp()}</p>
          <fieldset class="teacher-settings" key={lesson.route}>
            <legend>{t.labSettings()}</legend>
            {Object.values(lesson.settings).map((setting) => (
              <Control key={setting.name} setting={inLink(setting)} compact />
            ))}
          </fieldset>
          <Hiding lesson={lesson} hide={inLink(page.hide)} />
          <div class="controls">
            <Control setting={inLink(page.lang)} />
            <Control setting={inLink(page.large)} />
            <Control setting={inLink(page.embed)} />
            {inLink(page.embed).value && figures.length > 1 && (
              <Select
                label={figure.label()}
                value={figure.value}
                options={figures.map((name, index) => [index ? name : "", t.figureNumber({ number: index + 1 })])}
                onChange={(name) => (figure.value = name)}
              />
            )}
            <button type="button" onClick={() => (settings.link.value = "")}>
              {t.clear()}
            </button>
          </div>
        </div>
        <div class="stack">
          <PublicAddress />
          {address && handout.data && !handout.error && <Handout {...handout.data} />}
          <a href={fragment} target="_blank" rel="noopener">
            {t.preview()}
          </a>
        </div>
      </div>
    </Figure>
  );
}
