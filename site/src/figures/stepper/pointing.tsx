/** The part that the student points at is lit in drawings and formulas alike: by a mouse's hover, or a finger's tap. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const pointed = signal<string | null | undefined>(null);

function pointAt(target: EventTarget | null): void {
  pointed.value = target instanceof Element ? target.closest("[data-part]")?.getAttribute("data-part") : null;
}

const isTouch = (event: PointerEvent) => event.pointerType === "touch";
addEventListener("pointerover", (event) => pointAt(isTouch(event) ? null : event.target));
addEventListener("pointerout", (event) => isTouch(event) || pointAt(event.relatedTarget));
// A finger that scrolls is cancelled, and never comes up. In an unrolled sheet, a tap picks a step or swaps a word.
addEventListener("pointerup", (event) => {
  if (isTouch(event) && !(event.target as Element).closest(".sheet")) pointAt(event.target);
});

/** Props for an element that is, or names, this part. */
export const pointable = (part: string) => ({ "data-part": part, "data-lit": pointed.value === part || undefined });

/** A part of a drawing, in its colour. */
export function Part({ name, tone = name, children }: { name: string; tone?: string; children: ComponentChildren }) {
  return (
    <g class={`tone-${tone}`} {...pointable(name)}>
      {children}
    </g>
  );
}
