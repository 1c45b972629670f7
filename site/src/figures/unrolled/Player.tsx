import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { reveal } from "../../platform/ui/reveal";
import { Transport } from "../stepper/Transport";

/** The transport, and the sentence on this step. They stay in view over a sheet that runs down a phone, which follows them. */
export function Player({ children, ...position }: ComponentProps<typeof Transport> & { children: ComponentChildren }) {
  const player = useRef<HTMLDivElement>(null);
  const stepped = useRef(false);
  useEffect(() => {
    const slot = player.current?.closest(".figure-slot");
    if (slot && stepped.current) reveal(slot);
    stepped.current = false;
  }, [position.step]);
  const onStep = (next: number) => {
    stepped.current = true;
    position.onStep(next);
  };
  return (
    <div ref={player} class="sheet-player split-wide">
      <Transport {...position} onStep={onStep} />
      <p class="narration" role="status" data-testid="narration">
        {children}
      </p>
    </div>
  );
}
