export const CELLS = ["rnn", "lstm", "gru"] as const;
export type Cell = (typeof CELLS)[number];

/** `name` is its key in Python's scores, and `tone` the name of its colour. */
export type Contestant = { name: string; label: string; tone: string; dash?: number[] };

const DASHES = { rnn: [5, 3], lstm: undefined, gru: [10, 3, 2, 3] };
export const THREE = CELLS.map((cell) => ({ name: cell, label: cell.toUpperCase(), tone: cell, dash: DASHES[cell] }));
