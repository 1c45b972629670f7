import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

type Props = { summary: ComponentChildren; open?: boolean; class?: string; children: ComponentChildren };

/** Folded content, which costs nothing until it is first opened. Pass work as a child component to put it off too. */
export function Fold({ summary, open = false, class: kind = "fold", children }: Props) {
  const opened = useSignal(open);
  const seen = useSignal(open);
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
