import { gru, lstm } from "./gates";
import type { Lesson } from "./lesson";

export const lessons: Lesson[] = [
  // In any order: each knows its number.
  lstm,
  gru,
].sort((a, b) => a.number - b.number);
