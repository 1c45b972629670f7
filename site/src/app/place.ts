/** The student's place on the page, kept in the history entry, so that Back and a reload return to it. */
import { write } from "../platform/state/address";
import { page } from "../platform/state/page";

/** Figures grow as their answers arrive, so a place is a block and a distance from it, not a scroll position. */
type Place = { folds: number[]; block: number; offset: number };

const SAVE_DELAY_MS = 250;
const HEADROOM = 64;
const all = <Kind extends Element>(selector: string) => [...document.querySelectorAll<Kind>(selector)];
// What comes and goes above the page, such as the loading bar, is in a box of its own so that it never shifts the count.
const blocks = () => all("main > *, main .lesson > *, main .advanced > *");
const folds = () => all<HTMLDetailsElement>("main details.advanced");

let returningTo: Place | undefined;
let movedTo = 0;
let heightThen = 0;
let saving: ReturnType<typeof setTimeout> | undefined;

function returnTo(place: Place | undefined): void {
  returningTo = place;
  // The browser's own anchoring would pass for the student's scrolling.
  document.body.style.overflowAnchor = place ? "none" : "";
}

export function savePlace(): void {
  clearTimeout(saving);
  if (returningTo) return;
  const boxes = blocks().map((block) => block.getBoundingClientRect());
  const block = boxes.map(({ top, height }) => height > 0 && top <= 0).lastIndexOf(true);
  const open = folds().flatMap((fold, index) => (fold.open ? [index] : []));
  const place: Place = { folds: open, block, offset: block < 0 ? scrollY : -boxes[block].top };
  write("replaceState", { place });
}

function moveToPlace(): void {
  if (!returningTo) return;
  for (const [index, fold] of folds().entries()) fold.open ||= returningTo.folds.includes(index);
  const top = blocks()[returningTo.block]?.getBoundingClientRect().top ?? -scrollY;
  scrollTo({ top: scrollY + top + returningTo.offset, behavior: "instant" });
  [movedTo, heightThen] = [scrollY, document.body.offsetHeight];
}

/** The place of the figure that the link names, or of the questions. */
function placeAskedFor(): Place | undefined {
  const name = CSS.escape(page.figure.value);
  const asked = (block: Element) => block.matches(`[data-figure="${name}"], .lesson > [data-testid="${name}"]`);
  const block = blocks().findIndex(asked);
  return block < 0 ? undefined : { folds: [], block, offset: -HEADROOM };
}

/** On coming to a route: its kept place, or else what the link names, or else the top. */
export function arrive(): void {
  clearTimeout(saving);
  returnTo(history.state?.place);
  scrollTo({ top: 0, behavior: "instant" });
  movedTo = 0;
  requestAnimationFrame(() => {
    returningTo ??= placeAskedFor();
    moveToPlace();
  });
}

export function watchPlace(): void {
  history.scrollRestoration = "manual";
  new ResizeObserver(moveToPlace).observe(document.body);
  for (const type of ["pointerdown", "keydown", "click", "wheel"]) {
    addEventListener(type, () => returnTo(undefined), { capture: true, passive: true });
  }
  addEventListener("scroll", () => {
    // A page that shrinks is scrolled by the browser, which is not the student leaving the place.
    if (document.body.offsetHeight !== heightThen) moveToPlace();
    else if (Math.abs(scrollY - movedTo) > 2) returnTo(undefined);
    clearTimeout(saving);
    saving = setTimeout(savePlace, SAVE_DELAY_MS);
  });
}
