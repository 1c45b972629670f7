import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

type Props = {
  summary: ComponentChildren;
  open?: boolean;
  /** Whether it is open, for a fold that must outlive its view. */
  state?: Signal<boolean>;
  class?: string;
  children: ComponentChildren;
};

/** Folded content, which costs nothing until it is first opened. Pass work as a child component to put it off too. */
export function Fold({ summary, open = false, state, class: kind = "fold", children }: Props) {
  const own = useSignal(open);
  const opened = state ?? own;
  const seen = useSignal(opened.value);
  return (
    <details
      class={kind}
      open={opened.value}
      onToggle={(event) => {
        opened.value = event.currentTarget.open;
        seen.value ||= opened.value;
      }}
    >
      <summary>{summary}</summary>
      {seen.value && children}
    </details>
  );
}
