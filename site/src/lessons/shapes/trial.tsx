/** What the three ways of trying a network have in common. */
import type { ComponentChildren } from "preact";
import { visible } from "../../figures/stepper/moment";
import type { TaskSetup } from "../../generated/labs";
import { t } from "./strings";

/** The networks of a run, as they were after this many steps. */
export type Model = { setup: TaskSetup; step: number };
/** An `error` stands in place of the `result`. `text` is what the stepper opens. */
export type Trial = { controls: ComponentChildren; result: ComponentChildren; error: unknown; text?: string };

export function Strangers({ characters }: { characters: string[] }) {
  if (characters.length === 0) return null;
  return (
    <p class="hint" data-testid="strangers">
      {t.strangers({ characters: characters.map(visible).join(" ") })}
    </p>
  );
}
