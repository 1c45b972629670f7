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
  figures: { exercises: ExerciseLab, workshop: Workshop, cell: OwnCell, pad: ScratchPad },
  labs: {
    exercises: { title: t.exercisesTitle },
    workshop: { title: words.title, settings: ["switches", "own", "tab"] },
    cell: { title: t.cellTitle, settings: ["cell", "text", "step"], needs: "exercises" },
    pad: { title: t.padTitle, settings: ["pad"] },
  },
};
