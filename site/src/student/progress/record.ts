/** The little that the page knows of marks without Python. */

/** The lessons that make the course's score. It never grows: a new lesson would lower every score and undo completions. */
export const COURSE = "basics series rnn gradients lstm gru memory shapes windows metrics forecast code summary".split(
  " ",
);

/** The lessons in which a stored record has an answer. Records of earlier releases also list untried questions. */
export function lessonsAnswered(progress: unknown): string[] {
  const answered = typeof progress === "string" ? [...progress.matchAll(/\/([a-z]+)\.[\w-]+=(?!0o0:)/g)] : [];
  return [...new Set(answered.map(([, route]) => route))];
}
