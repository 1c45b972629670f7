import en from "../../../lessons/en/gradients.md";
import ko from "../../../lessons/ko/gradients.md";
import type { Lesson } from "../../student/lesson";
import { BackwardLab } from "./BackwardLab";
import { LearnFigure } from "./LearnFigure";
import { ReachFigure } from "./ReachFigure";
import { settings } from "./settings";
import { t } from "./strings";
import "./gradients.css";

export const gradients: Lesson = {
  number: 4,
  route: "gradients",
  title: t.title,
  question: t.question,
  minutes: 15,
  prose: { ko, en },
  settings,
  figures: {
    backward: { View: BackwardLab, title: t.backwardTitle },
    learn: { View: LearnFigure, title: t.learnTitle, settings: ["updates"] },
    reach: { View: ReachFigure, title: t.reachTitle, settings: ["length", "scale", "units", "clip", "seed"] },
  },
};
