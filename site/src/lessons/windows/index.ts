import en from "../../../lessons/en/windows.md";
import ko from "../../../lessons/ko/windows.md";
import type { Lesson } from "../../student/lesson";
import { CutLab } from "./CutLab";
import { LeakFigure } from "./LeakFigure";
import { settings } from "./settings";
import { t } from "./strings";
import "./windows.css";

export const windows: Lesson = {
  number: 9,
  route: "windows",
  title: t.title,
  question: t.question,
  minutes: 15,
  prose: { ko, en },
  settings,
  figures: {
    cut: { View: CutLab, title: t.cutTitle },
    leak: { View: LeakFigure, title: t.leakTitle, settings: ["seed"] },
  },
};
