/** Keeps the document around the app in step with the address: language, theme, title, scroll and links. */
import { effect } from "@preact/signals";
import { lessons } from "../lessons";
import { openTerm } from "../pages/Glossary";
import { address, parseAddress, replaceAddress } from "../platform/state/address";
import { follow } from "../platform/state/links";
import { go, page } from "../platform/state/page";
import { language } from "../platform/state/words";
import { showFigure } from "../platform/ui/reveal";
import { undoSliderScrolls } from "../platform/ui/sliderScroll";
import { theme } from "../platform/ui/theme";
import { arrive, savePlace, watchPlace } from "./place";
import { currentRoute } from "./routes";
import { t } from "./strings";

/** A prompt's link sets up the figure above it, or the one that its title names. */
async function revealFigure(link: HTMLAnchorElement): Promise<void> {
  if (link.title && (await showFigure(link.title))) return;
  const slots = [...document.querySelectorAll(".figure-slot:not(details:not([open]) > *)")];
  const above = slots.filter((slot) => slot.compareDocumentPosition(link) & Node.DOCUMENT_POSITION_FOLLOWING);
  (above.at(-1) ?? slots[0])?.scrollIntoView();
}

/** A menu or a term's meaning closes on Escape, on a press outside it, and on a link. */
function closePopups(event: MouseEvent | KeyboardEvent): void {
  if (event instanceof KeyboardEvent && event.key !== "Escape") return;
  const pressed = event instanceof MouseEvent && event.target instanceof Element ? event.target : null;
  for (const menu of document.querySelectorAll<HTMLDetailsElement>(".menu[open], .export-menu[open]")) {
    if (!menu.contains(pressed) || pressed?.closest("a")) menu.open = false;
  }
  if (!pressed?.closest(".glossary-term, .term-card")) openTerm.value = null;
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="#/"]');
  if (!link || link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.matches(".glossary-term")) {
    openTerm.value = openTerm.value === link ? null : link;
    return;
  }
  const { route, query } = parseAddress(link.getAttribute("href") ?? "");
  const here = route === address.value.route;
  savePlace();
  if (link.closest(".lesson .prose")) {
    follow(lessons.find((lesson) => lesson.route === route) ?? { route }, query);
    if (here) revealFigure(link);
  } else go(route, here || Object.keys(query).length > 0 ? query : undefined);
}

export function manageDocument(): void {
  const root = document.documentElement;
  effect(() => {
    root.lang = language.value;
    root.dataset.theme = theme.value;
    root.classList.toggle("large", page.large.value);
    root.classList.toggle("embedded", page.embed.value);
    document.title = [currentRoute.value.title?.(), t.name()].filter(Boolean).join(" · ");
  });
  // Handed-out links know the glossary as a figure of the summary.
  effect(() => {
    const { route, query } = address.value;
    const { figure, ...rest } = query;
    if (route === "summary" && (figure === "glossary" || rest.term)) replaceAddress({ route: "glossary", query: rest });
  });
  watchPlace();
  undoSliderScrolls();
  currentRoute.subscribe(() => {
    arrive();
    openTerm.value = null;
    document.querySelector("main")?.focus({ preventScroll: true });
  });
  addEventListener("click", followLink);
  addEventListener("click", closePopups, { capture: true });
  addEventListener("keydown", closePopups);
}
