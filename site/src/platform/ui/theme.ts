import { computed, signal } from "@preact/signals";
import { page } from "../state/page";

const system = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(system.matches);
system.addEventListener("change", () => (systemIsDark.value = system.matches));

export const theme = computed(() => {
  const chosen = page.theme.value;
  return chosen !== "auto" ? chosen : systemIsDark.value ? "dark" : "light";
});

/** A colour of styles/tokens.css, such as `c` or `ink`, for a canvas. */
export const colour = (token: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${token}`).trim();
