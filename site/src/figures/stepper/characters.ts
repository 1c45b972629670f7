/** Text as the stepper reads it: one step for each character that a reader would see. */

export const MAX_CHARACTERS = 200;
/** An emoji of a family takes eleven. */
export const MAX_CODE_UNITS = 12 * MAX_CHARACTERS;

let segmenter: Intl.Segmenter | undefined;

export function charactersOf(text: string): string[] {
  // A browser without it is told so by the runtime's own check.
  if (Intl.Segmenter) segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter?.segment(text.normalize()) ?? [], ({ segment }) => segment);
}

export const fitsStepper = (text: string): boolean =>
  text.length <= MAX_CODE_UNITS && charactersOf(text).length <= MAX_CHARACTERS;
