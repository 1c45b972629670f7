import en from "../../../lessons/en/code.md";
import ko from "../../../lessons/ko/code.md";
import type { Lesson } from "../../student/lesson";
import { ExerciseLab } from "./ExerciseLab";
import { OwnCell } from "./OwnCell";
import { ScratchPad } from "./ScratchPad";
import { settings } from "./settings";
import { t } from "./strings";
import { t as words } from "./workshop/strings";
import { Workshop } from "./workshop/Workshop";

export const code: Lesson = {
  number: 13,
  route: "code",
  title: t.title,
  question: t.question,
  minutes: 25,
  prose: { ko, en },
  settings,
  figures: {
    exercises: { View: ExerciseLab, title: t.exercisesTitle },
    workshop: { View: Workshop, title: words.title, settings: ["switches", "own", "tab"] },
    cell: { View: OwnCell, title: t.cellTitle, settings: ["cell", "text", "step"], needs: "exercises" },
    pad: { View: ScratchPad, title: t.padTitle, settings: ["pad"] },
  },
};
