import { signal } from "@preact/signals";

export const isFullScreen = signal(false);
document.addEventListener("fullscreenchange", () => (isFullScreen.value = document.fullscreenElement !== null));

/** Offer it only where `document.fullscreenEnabled`. */
export function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
