import { useEffect, useRef } from "preact/hooks";

const DIRECTIONS: Record<string, 1 | -1> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};
const TYPED_IN = "input[type=text], input[type=url], input:not([type]), textarea, [contenteditable]";
const ARROWED = "input, select, [role=slider], [role=tab]";

/**
 * Turns slides by keyboard or clicker; `whole` is true of ↑ and ↓. A control keeps its keys only if the keyboard
 * reached it, so a presenter who has clicked a slider goes on with →. A text box always keeps them, but for the Page keys.
 */
export function useSlideKeys(move: (direction: 1 | -1, whole: boolean) => void): void {
  const latest = useRef(move);
  latest.current = move;
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let tabbed = true;
    addEventListener("pointerdown", () => (tabbed = false), options);
    addEventListener(
      "keydown",
      (event) => {
        const { key, target } = event;
        tabbed ||= key === "Tab";
        if (!DIRECTIONS[key] || event.altKey || event.ctrlKey || event.metaKey) return;
        const controls = `${ARROWED}${key === " " ? ", button, summary, [role=button]" : ""}`;
        const theirs = target instanceof Element && (target.closest(TYPED_IN) || (tabbed && target.closest(controls)));
        if (theirs && !key.startsWith("Page")) return;
        event.preventDefault();
        event.stopPropagation();
        latest.current(DIRECTIONS[key], key === "ArrowDown" || key === "ArrowUp");
      },
      options,
    );
    return () => listening.abort();
  }, []);
}
