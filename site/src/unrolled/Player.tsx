import type { ComponentChildren, ComponentProps } from "preact";
import { Narration } from "../stepper/Narration";
import { Transport } from "../stepper/Transport";

/** The transport, and the sentence on this step. They stay in view over a sheet that runs down a phone. */
export function Player({ children, ...position }: ComponentProps<typeof Transport> & { children: ComponentChildren }) {
  return (
    <div class="sheet-player">
      <Transport {...position} />
      <Narration>{children}</Narration>
    </div>
  );
}
