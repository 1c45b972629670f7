import en from "../../../lessons/en/metrics.md";
import ko from "../../../lessons/ko/metrics.md";
import type { Lesson } from "../../student/lesson";
import { DegreesFigure } from "./DegreesFigure";
import { ScoresLab } from "./ScoresLab";
import { settings } from "./settings";
import { t } from "./strings";
import "./metrics.css";

export const metrics: Lesson = {
  number: 10,
  route: "metrics",
  title: t.title,
  question: t.question,
  minutes: 15,
  prose: { ko, en },
  settings,
  figures: {
    scores: { View: ScoresLab, title: t.scoresTitle },
    degrees: { View: DegreesFigure, title: t.degreesTitle, settings: ["month"] },
  },
};
