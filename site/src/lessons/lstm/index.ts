import en from "../../../lessons/en/lstm.md";
import ko from "../../../lessons/ko/lstm.md";
import { stepperSettings } from "../../figures/stepper/lab/settings";
import { t as stepper } from "../../figures/stepper/lab/strings";
import type { Lesson } from "../../student/lesson";
import { LeakFigure } from "./LeakFigure";
import { LearnFigure } from "./LearnFigure";
import { MainLab } from "./MainLab";
import { settings } from "./settings";
import { learning, t } from "./strings";
import "./lstm.css";

export const lstm: Lesson = {
  number: 5,
  route: "lstm",
  title: t.title,
  question: t.question,
  minutes: 15,
  prose: { ko, en },
  settings: { ...stepperSettings, ...settings },
  otherControls: { cell: stepper.cellSwitch },
  figures: {
    stepper: { View: MainLab, title: stepper.stepperTitle },
    learn: { View: LearnFigure, title: learning.title, settings: ["sentence", "practice", "seed"] },
    leak: { View: LeakFigure, title: t.leakTitle, settings: ["keep"] },
  },
};
