import en from "../../../lessons/en/shapes.md";
import ko from "../../../lessons/ko/shapes.md";
import type { Lesson } from "../../student/lesson";
import { settings } from "./settings";
import { t } from "./strings";
import { TaskLab } from "./TaskLab";
import { Wirings } from "./Wirings";

export const shapes: Lesson = {
  number: 8,
  route: "shapes",
  title: t.title,
  question: t.question,
  minutes: 20,
  advanced: true,
  prose: { ko, en },
  settings,
  otherControls: { stepper: t.inside },
  figures: {
    tasks: { View: TaskLab, title: t.task },
    wirings: { View: Wirings, title: t.wiringsTitle },
  },
  local: { source: "own" },
};
