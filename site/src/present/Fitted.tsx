import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const WIDTHS = [640, 720, 800, 880, 960, 1040, 1120, 1200, 1280];
const LARGEST_SCALE = 2;
// Content that shrinks a little keeps its size, so that a lab does not jump at each step.
const SLACK = 0.75;

/** Lays `content` out at the width that lets it be drawn largest in `area`. Returns its height. */
function fit(area: HTMLElement, content: HTMLElement): number {
  const tries = WIDTHS.filter((width) => width <= area.clientWidth).map((width) => {
    content.style.width = `${width}px`;
    const spills = [content, ...content.querySelectorAll(".scrolls")].some(
      (one) => one.scrollWidth > one.clientWidth + 1,
    );
    const scale = Math.min(area.clientWidth / width, area.clientHeight / content.offsetHeight, LARGEST_SCALE);
    return { width, scale, merit: spills ? width / 1e6 : scale };
  });
  // A phone gets the lab as the lesson has it, and scrolls.
  const [best = { width: area.clientWidth, scale: 1 }] = tries.sort((a, b) => b.merit - a.merit);
  area.dataset.fitted = String(tries.length > 0);
  Object.assign(content.style, { width: `${best.width}px`, scale: String(best.scale) });
  return content.offsetHeight;
}

/** Its children, as large as will fit. */
export function Fitted({ children }: { children: ComponentChildren }) {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = area.current as HTMLElement;
    const content = outer.firstElementChild as HTMLElement;
    let [height, frame, room] = [0, 0, ""];
    const refit = () => {
      const now = `${outer.clientWidth} ${outer.clientHeight}`;
      const same = now === room && content.offsetHeight <= height && content.offsetHeight > SLACK * height;
      if (!same && outer.clientHeight > 0) [height, room] = [fit(outer, content), now];
    };
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(refit);
    });
    observer.observe(outer);
    observer.observe(content);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
  return (
    <div ref={area} class="present-area">
      <div class="present-fitted">{children}</div>
    </div>
  );
}
