import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** An element's width in pixels, so that a drawing can be laid out at its real size. 0 until it is measured. */
export function useWidth<Box extends HTMLElement = HTMLDivElement>() {
  const ref = useRef<Box>(null);
  const width = useSignal(0);
  useLayoutEffect(() => {
    const measure = () => (width.value = ref.current?.clientWidth ?? 0);
    // A frame later, since redrawing inside the observer may resize what it observes.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (ref.current) observer.observe(ref.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width.value] as const;
}
