/** Bringing a lesson's figure, or its result, into view. */

const GAP = 8;

/** Scrolls to a figure, first opening the fold that holds it. */
export async function showFigure(name: string): Promise<Element | null> {
  const id = CSS.escape(name);
  const fold = document.querySelector(`summary [data-holds~="${id}"]`)?.closest("details");
  if (fold && !fold.open) {
    fold.open = true;
    await new Promise((done) => fold.addEventListener("toggle", done, { once: true }));
  }
  await new Promise(requestAnimationFrame);
  const slot = document.querySelector(`[data-figure="${id}"]`);
  slot?.scrollIntoView();
  return slot;
}

/** Scrolls a figure's `[data-watch]` part, where its result appears, clear of the edges and of what is pinned to them. */
export function reveal(slot: Element): void {
  const box = (selector: string) => slot.querySelector(selector)?.getBoundingClientRect();
  const [whole, part] = [slot.getBoundingClientRect(), box("[data-watch]")];
  // A reader who has scrolled on is left alone.
  if (!part || whole.bottom < 0 || whole.top > innerHeight) return;

  const player = slot.querySelector(".sheet-player");
  const pinned = player && getComputedStyle(player).position === "sticky" ? player.getBoundingClientRect() : undefined;
  const ceiling = pinned?.height ?? 0;
  const floor = Math.min(innerHeight, box(".predictions-docked")?.top ?? Infinity);
  if (part.top >= ceiling && part.bottom <= floor) return;

  // Pinning the player at once moves its buttons one time, not at every step.
  const least = Math.max(part.bottom - floor + GAP, pinned?.top ?? 0, 0);
  const most = part.top - ceiling - GAP;
  scrollBy(0, Math.min(least, most));
}
