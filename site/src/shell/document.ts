/** Keeps the document around the app in step with the address: language, theme, title, scroll and links. */
import { effect } from "@preact/signals";
import { address, parseAddress } from "../state/address";
import { go, page } from "../state/page";
import { language } from "../state/words";
import { theme } from "../ui/theme";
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
  go(route, here || Object.keys(query).length > 0 ? query : undefined);
  if (here && link.closest(".prose")) revealFigure(link);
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
  currentRoute.subscribe(() => {
    scrollTo({ top: 0, behavior: "instant" });
    document.querySelector("main")?.focus({ preventScroll: true });
  });
  addEventListener("click", followLink);
}
