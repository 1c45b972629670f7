/** Builds a link that fixes a lab's settings and hides its controls. */
import { batch } from "@preact/signals";
import { lessons } from "../lessons";
import { useCall } from "../platform/python/hooks";
import { formatAddress, parseAddress, type Query } from "../platform/state/address";
import { page, queryLeftAt } from "../platform/state/page";
import { onQuery, type Setting } from "../platform/state/settings";
import { language } from "../platform/state/words";
import { Button } from "../platform/ui/Button";
import { Control } from "../platform/ui/Control";
import { Figure } from "../platform/ui/Figure";
import { Select } from "../platform/ui/inputs";
import { Carried } from "./Carried";
import { Handout } from "./Handout";
import { HideToggle, LabSettings } from "./LabSettings";
import { figuresOnPage, queryText, sendable } from "./link";
import { PublicAddress, publicAddress } from "./PublicAddress";
import { settings } from "./settings";
import { t } from "./strings";

function currentQuery(route: string): Query {
  if (settings.link.value !== null) return parseAddress(`?${settings.link.value}`).query;
  return { ...queryLeftAt(route), ...(language.value === "en" ? { lang: "en" } : {}) };
}

const change = (query: Query) => (settings.link.value = queryText(query));

const chooseLesson = (route: string) => batch(() => ([settings.lesson.value, settings.link.value] = [route, null]));

export function LinkBuilder() {
  const lesson = lessons.find(({ route }) => route === settings.lesson.value) ?? lessons[0];
  const query = currentQuery(lesson.route);
  const inLink = <T,>(setting: Setting<T>) => onQuery(setting, query, change);
  const fragment = formatAddress({ route: lesson.route, query: sendable(lesson, query) });
  const address = publicAddress();
  const handout = useCall("teacher.handout", address ? { address, fragment, title: lesson.title() } : null);

  const [figure, hide, embed] = [inLink(page.figure), inLink(page.hide), inLink(page.embed)];
  const [main, ...embeddable] = Object.keys(lesson.figures);
  const others = embed.value ? embeddable : figuresOnPage(lesson).filter((name) => name !== main);
  const titled = (name: string): [string, string] => [name, lesson.figures[name].title()];
  const places: [string, string][] = embed.value
    ? [["", titled(main)[1]], ...others.map(titled)]
    : [["", t.top()], ...figuresOnPage(lesson).map(titled), ["questions", t.questions()]];

  return (
    <Figure title={t.linkTitle()} sources={[handout]}>
      <div class="columns">
        <div class="stack">
          <Select
            label={t.lesson()}
            value={lesson.route}
            options={lessons.map(({ route, number, title }) => [route, `${number}. ${title()}`])}
            onChange={chooseLesson}
          />
          <p class="hint">{t.linkHelp()}</p>
          <div class="controls">
            <Control setting={inLink(page.lang)} />
            <Control setting={inLink(page.large)} />
            <Control setting={embed} />
            <Select
              name="figure"
              label={embed.value ? figure.label() : t.startAt()}
              value={figure.value}
              options={places}
              onChange={(name) => (figure.value = name)}
            />
          </div>
          <div key={lesson.route}>
            {[main, ...others].map((name) => (
              <LabSettings key={name} figure={name} open={name === main} {...{ lesson, hide, inLink }} />
            ))}
          </div>
          {!embed.value && (
            <fieldset class="teacher-checks">
              <legend>{t.hideControls()}</legend>
              <HideToggle name="predictions" label={t.predictions()} hide={hide} />
              <HideToggle name="questions" label={t.questions()} hide={hide} />
            </fieldset>
          )}
          {hide.value.length > 0 && !hide.value.includes("questions") && <p class="hint">{t.tasksUnhide()}</p>}
        </div>
        <div class="stack">
          <Carried lesson={lesson} query={query} onChange={change} />
          <div class="row">
            <a class="button" href={fragment} target="_blank" rel="noopener" data-testid="preview">
              {t.preview()}
            </a>
            <Button label={t.clear()} class="quiet" onClick={() => change({})} />
          </div>
          <PublicAddress />
          {address && handout.data && !handout.error && <Handout {...handout.data} />}
        </div>
      </div>
    </Figure>
  );
}
