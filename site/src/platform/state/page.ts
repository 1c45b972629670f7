/** The settings that every route takes, and moving between routes. */
import { type Address, address, formatAddress, LOOK, pushAddress, type Query } from "./address";
import { choice, defineSettings, flag, list, text } from "./settings";
import { queriesOfTab } from "./tab";
import { catalogue, verbatim } from "./words";

const t = catalogue({
  language: { ko: "언어", en: "Language" },
  theme: { ko: "화면 색", en: "Theme" },
  auto: { ko: "기기 설정", en: "System" },
  light: { ko: "밝게", en: "Light" },
  dark: { ko: "어둡게", en: "Dark" },
  large: { ko: "큰 글씨", en: "Large type" },
  embed: { ko: "실험만 보기", en: "Lab only" },
  figure: { ko: "보여 줄 실험", en: "Lab to show" },
  hide: { ko: "숨길 조절기", en: "Hidden controls" },
});

export const page = defineSettings({
  lang: choice(t.language, "ko", { ko: verbatim("한국어"), en: verbatim("English") }),
  theme: choice(t.theme, "auto", { auto: t.auto, light: t.light, dark: t.dark }),
  large: flag(t.large),
  embed: flag(t.embed),
  figure: text(t.figure, "", 40),
  hide: list(t.hide, [] as string[], 100, (name) => (/^[\w-]{1,40}$/.test(name) ? name : undefined)),
});

/** Whether the link's `hide=` names this control or figure. */
export const isHidden = (name: string): boolean => page.hide.value.includes(name);

const SITE_WIDE = [...LOOK, "embed"];
const lastQueries = queriesOfTab("left");
address.subscribe(({ route, query }) => {
  lastQueries.value = { ...lastQueries.peek(), [route]: query };
});

function filter(query: Query, keep: (name: string) => boolean): Query {
  return Object.fromEntries(Object.entries(query).filter(([name]) => keep(name)));
}

/** A route's own settings, as they were when it was last open. */
export const queryLeftAt = (route: string): Query =>
  filter(lastQueries.peek()[route] ?? {}, (name) => !SITE_WIDE.includes(name));

/** Without a query, a route opens as the student left it. Language and look always come along. */
function destination(route: string, query?: Query): Address {
  const here = address.value;
  const carried = filter(here.query, (name) => (route === here.route ? name in page : SITE_WIDE.includes(name)));
  return { route, query: { ...carried, ...(query ?? queryLeftAt(route)) } };
}

export const href = (route: string, query?: Query): string => formatAddress(destination(route, query));
export const go = (route: string, query?: Query): void => pushAddress(destination(route, query));
