/** Keeps the document around the app in step with the address: language, theme, title, scroll and links. */
import { effect } from "@preact/signals";
import { lessons } from "../lessons";
import { address, parseAddress } from "../platform/state/address";
import { follow } from "../platform/state/links";
import { go, page } from "../platform/state/page";
import { language } from "../platform/state/words";
import { undoSliderScrolls } from "../platform/ui/sliderScroll";
import { theme } from "../platform/ui/theme";
import { arrive, savePlace, watchPlace } from "./place";
import { currentRoute } from "./routes";
import { t } from "./strings";

/** A prompt's link sets up the figure above it, or the one that its title names. */
function revealFigure(link: HTMLAnchorElement): void {
  const slots = [...document.querySelectorAll<HTMLElement>(".figure-slot")];
  const above = slots.filter((slot) => slot.compareDocumentPosition(link) & Node.DOCUMENT_POSITION_FOLLOWING);
  const slot = slots.find(({ dataset }) => dataset.figure === link.title) ?? above.at(-1) ?? slots[0];
  slot?.scrollIntoView();
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="#/"]');
  if (!link || link.target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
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
  watchPlace();
  undoSliderScrolls();
  currentRoute.subscribe(() => {
    arrive();
    document.querySelector("main")?.focus({ preventScroll: true });
  });
  addEventListener("click", followLink);
}
