import en from "../../../lessons/en/forecast.md";
import ko from "../../../lessons/ko/forecast.md";
import type { Lesson } from "../lesson";
import { ForecastLab } from "./ForecastLab";
import { NotesFigure } from "./NotesFigure";
import { settings } from "./settings";
import { t } from "./strings";
import { WindowFigure } from "./WindowFigure";

export const forecast: Lesson = {
  number: 11,
  route: "forecast",
  title: t.title,
  question: t.question,
  minutes: 15,
  prose: { ko, en },
  settings,
  figures: { lab: ForecastLab, report: NotesFigure, gates: WindowFigure },
};
