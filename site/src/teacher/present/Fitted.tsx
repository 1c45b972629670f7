import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

// Content that shrinks a little keeps its scale, so that a lab does not jump at each step.
const SLACK = 1.15;

/** Its children at the width that labs.css gives them, drawn as large as will fit. */
export function Fitted({ children }: { children: ComponentChildren }) {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = area.current as HTMLElement;
    const content = outer.firstElementChild as HTMLElement;
    let scale = 0;
    const observer = new ResizeObserver((changes) => {
      const fits = Math.min(outer.clientWidth / content.offsetWidth, outer.clientHeight / content.offsetHeight);
      if (fits < scale || fits > SLACK * scale || changes.some(({ target }) => target === outer)) scale = fits;
      content.style.setProperty("--scale", String(scale));
    });
    observer.observe(outer);
    observer.observe(content);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={area} class="present-area">
      <div class="present-fitted">{children}</div>
    </div>
  );
}
