import { code } from "./code";
import { gru, lstm } from "./gates";
import type { Lesson } from "./lesson";
import { metrics } from "./metrics";
import { windows } from "./windows";

export const lessons: Lesson[] = [
  // In any order: each knows its number.
  lstm,
  gru,
  windows,
  metrics,
  code,
].sort((a, b) => a.number - b.number);
