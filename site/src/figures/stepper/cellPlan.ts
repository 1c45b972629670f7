/** Where the parts of a cell diagram stand. A narrow place gets its own plan, so that the text need not shrink. */

export const BELT = 62;
export const LAYERS = 222;
export const UNDER_LAYERS = 246;
export const H_FEED = 268;

const WIDE = {
  width: 664,
  height: 314,
  body: { x: 86, y: 8, width: 490, height: 300, rx: 22 },
  /** The x at which the states leave. */
  end: 644,
  /** The width of a layer's box. */
  layer: 78,
  /** The y of the input's line. */
  input: 292,
  labels: { belt: 36, kept: 36 },
  lstm: {
    f: 150,
    i: 240,
    candidate: 330,
    o: 420,
    outlet: 516,
    entry: { path: `M4 236H92V${H_FEED}`, label: 226 },
    exit: { path: "V230q0 22 22 22H644", arrow: { x: 644, y: 252, down: false }, label: 226 },
    longTerm: 100,
    shortTerm: 288,
  },
  gru: { branch: 114, r: 190, candidate: 310, z: 425, sum: 534 },
};

export type Plan = typeof WIDE;

const NARROW: Plan = {
  width: 360,
  height: 338,
  body: { x: -3, y: -2, width: 366, height: 340, rx: 12 },
  end: 346,
  layer: 60,
  input: 316,
  labels: { belt: 31, kept: 106 },
  lstm: {
    f: 74,
    i: 140,
    candidate: 206,
    o: 272,
    outlet: 326,
    entry: { path: `M4 ${H_FEED}`, label: 290 },
    exit: { path: "V270", arrow: { x: 326, y: 270, down: true }, label: 305 },
    longTerm: 14,
    shortTerm: 326,
  },
  gru: { branch: 22, r: 76, candidate: 164, z: 244, sum: 322 },
};

/** `room` is in pixels, and 0 until it is measured. */
export const planFor = (room: number): Plan => (room > 0 && room < 480 ? NARROW : WIDE);
