import { isHidden } from "../../platform/state/page";
import { TextField } from "../../platform/ui/inputs";
import { fitsStepper, MAX_CHARACTERS } from "./characters";

/** The box for the text that a stepper reads, unless the link hides it. */
export function StepperText(props: { label: string; value: string; onChange(text: string): void }) {
  if (isHidden("text")) return null;
  return <TextField bare name="text" accept={fitsStepper} limit={MAX_CHARACTERS} {...props} />;
}
