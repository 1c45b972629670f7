import { page } from "../../platform/state/page";

/** Asks Canvas to make an embedded lab's frame as tall as the lab. The message holds nothing but the height. */
export function reportHeight(content: HTMLElement): void {
  if (parent === window) return;
  new ResizeObserver(() => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    if (page.embed.value) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(content);
}
