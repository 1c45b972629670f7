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
  figures: { scores: ScoresLab, degrees: DegreesFigure },
  labs: {
    scores: { title: t.scoresTitle },
    degrees: { title: t.degreesTitle, settings: ["month"] },
  },
};
