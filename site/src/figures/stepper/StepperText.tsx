import { isHidden } from "../../platform/state/page";
import { TextField } from "../../platform/ui/inputs";
import { fitsStepper, MAX_CHARACTERS } from "./characters";

type Props = { label: string; value: string; onChange(text: string): void; name?: string; bare?: boolean };

/** The box for the text that a stepper reads, unless the link hides it. */
export function StepperText({ name = "text", bare = true, ...props }: Props) {
  return isHidden(name) ? null : (
    <TextField {...{ name, bare }} accept={fitsStepper} limit={MAX_CHARACTERS} {...props} />
  );
}
