/** A student's progress as plain data: its text form, merging, and sums of the points that Python gave. */

export type Mark = {
  /** Which set of numbers the student is on; "new numbers" adds one. */
  round: number;
  /** Answers marked in this round. */
  attempts: number;
  /** How this round stands: unfinished, answered rightly, or ended by showing the answer. */
  state: "open" | "right" | "shown";
  /** The best of all rounds, 0 to 100. */
  points: number;
};
/** `marks` is keyed by question id, `route.name`, and lists all of a lesson's questions once they have been seen. */
export type ProgressRecord = { seed: number; last: string; marks: Record<string, Mark> };

/** The lessons that make the course's score. It never grows: a new lesson would lower every score and undo completions. */
export const COURSE = "basics series rnn gradients lstm gru memory shapes windows metrics forecast code summary".split(
  " ",
);

export const UNTRIED: Mark = { round: 0, attempts: 0, state: "open", points: 0 };

export const blankRecord = (): ProgressRecord => ({ seed: Math.floor(Math.random() * 1e9), last: "", marks: {} });

const STATES = { o: "open", r: "right", s: "shown" } as const;
const HEAD = /^GL1;(\d{1,9});([a-z-]{0,24})$/;
const MARK = /^([a-z]{1,24}\.[a-z0-9-]{1,24})=(\d{1,3})([ors])(\d{1,3}):(100|\d{1,2})$/;

/** Catches a copy that was cut short or mistyped. It is no defence against forgery. */
function checksum(text: string): string {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_679_609, 7).toString(36);
}

/** One line of ASCII: `GL1;seed;last/id=round state attempts:points/…/checksum`. */
export function formatRecord({ seed, last, marks }: ProgressRecord): string {
  const entries = Object.keys(marks)
    .sort()
    .map((id) => `${id}=${marks[id].round}${marks[id].state[0]}${marks[id].attempts}:${marks[id].points}`);
  const body = [`GL1;${seed};${last}`, ...entries].join("/");
  return `${body}/${checksum(body)}`;
}

export type Unreadable = "foreign" | "newer" | "damaged";

/** The record, or why the text is not one. Spaces and line breaks, which messengers add, are ignored. */
export function parseRecord(text: string): ProgressRecord | Unreadable {
  const parts = text.replace(/\s/g, "").split("/");
  const version = parts[0].match(/^GL([1-9]\d*);/)?.[1];
  if (version !== "1") return version ? "newer" : "foreign";
  if (parts.pop() !== checksum(parts.join("/"))) return "damaged";
  const head = parts[0]?.match(HEAD);
  if (!head) return "damaged";
  const marks: ProgressRecord["marks"] = {};
  for (const part of parts.slice(1)) {
    const [, id, round, letter, attempts, points] = part.match(MARK) ?? [];
    if (!id) return "damaged";
    const state = STATES[letter as keyof typeof STATES];
    marks[id] = { round: Number(round), attempts: Number(attempts), state, points: Number(points) };
  }
  return { seed: Number(head[1]), last: head[2], marks };
}

export function mergeMarks(a: Mark, b: Mark): Mark {
  const rank = (mark: Mark) => ["open", "shown", "right"].indexOf(mark.state);
  const further = (a.round - b.round || rank(a) - rank(b) || a.attempts - b.attempts) >= 0 ? a : b;
  return { ...further, points: Math.max(a.points, b.points) };
}

/** Every mark of both, with the better points of each question. The seed and the place are `first`'s. */
export function mergeRecords(first: ProgressRecord, second: ProgressRecord): ProgressRecord {
  const marks = { ...second.marks };
  for (const [id, mark] of Object.entries(first.marks)) marks[id] = mergeMarks(mark, marks[id] ?? mark);
  return { seed: first.seed, last: first.last || second.last, marks };
}

export const isFinished = (mark: Mark): boolean => mark.round > 0 || mark.state !== "open";

export const isBegun = (mark: Mark): boolean => mark.attempts > 0 || isFinished(mark);
export const hasAnswers = ({ marks }: ProgressRecord): boolean => Object.values(marks).some(isBegun);

export function marksOf({ marks }: ProgressRecord, route: string): ProgressRecord["marks"] {
  return Object.fromEntries(Object.entries(marks).filter(([id]) => id.startsWith(`${route}.`)));
}

/** `questions` is 0 until the student has seen the lesson's questions. */
export function lessonStanding(record: ProgressRecord, route: string) {
  const own = Object.values(marksOf(record, route));
  const finished = own.filter(isFinished).length;
  const score = own.reduce((sum, { points }) => sum + points, 0) / Math.max(own.length, 1);
  return { questions: own.length, finished, score, complete: finished > 0 && finished === own.length };
}

/** The score (a whole number, 0 to 100) and completion of the chosen lessons, which weigh the same. */
export function standing(record: ProgressRecord, routes: string[]) {
  const each = routes.map((route) => lessonStanding(record, route));
  const lessonsComplete = each.filter(({ complete }) => complete).length;
  const score = Math.round(each.reduce((sum, lesson) => sum + lesson.score, 0) / Math.max(each.length, 1));
  return { score, lessonsComplete, complete: lessonsComplete > 0 && lessonsComplete === each.length };
}

/** The lessons in which a stored record has an answer. Records of earlier releases also list untried questions. */
export function lessonsAnswered(progress: unknown): string[] {
  const answered = typeof progress === "string" ? [...progress.matchAll(/\/([a-z]+)\.[\w-]+=(?!0o0:)/g)] : [];
  return [...new Set(answered.map(([, route]) => route))];
}
