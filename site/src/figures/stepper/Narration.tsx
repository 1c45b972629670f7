import type { ComponentChildren } from "preact";
import "./stepper.css";

/** What just happened, in a plain sentence. It goes before the picture, and the picture before the formulas. */
export function Narration({ children, testId = "narration" }: { children: ComponentChildren; testId?: string }) {
  return (
    <p class="narration" role="status" data-testid={testId}>
      {children}
    </p>
  );
}
