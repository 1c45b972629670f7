import type { Lesson } from "../student/lesson";
import { basics } from "./basics";
import { classify } from "./classify";
import { code } from "./code";
import { forecast } from "./forecast";
import { gradients } from "./gradients";
import { gru } from "./gru";
import { lstm } from "./lstm";
import { memory } from "./memory";
import { metrics } from "./metrics";
import { rnn } from "./rnn";
import { series } from "./series";
import { shapes } from "./shapes";
import { summary } from "./summary";
import { windows } from "./windows";

export const lessons: Lesson[] = [
  // In any order: each knows its number.
  basics,
  rnn,
  series,
  gradients,
  lstm,
  gru,
  memory,
  windows,
  metrics,
  code,
  forecast,
  classify,
  shapes,
  summary,
].sort((a, b) => a.number - b.number);
