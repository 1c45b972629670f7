import en from "../../../lessons/en/series.md";
import ko from "../../../lessons/ko/series.md";
import type { Lesson } from "../../student/lesson";
import { ContextFigure } from "./ContextFigure";
import { ExamFigure } from "./ExamFigure";
import { SeasonFigure } from "./SeasonFigure";
import { ShuffleLab } from "./ShuffleLab";
import { SpeechFigure } from "./SpeechFigure";
import { settings } from "./settings";
import { t } from "./strings";
import { VectorFigure } from "./VectorFigure";
import "./series.css";

export const series: Lesson = {
  number: 2,
  route: "series",
  title: t.title,
  question: t.question,
  minutes: 15,
  prose: { ko, en },
  settings,
  figures: {
    shuffle: { View: ShuffleLab, title: t.shuffleTitle },
    speech: { View: SpeechFigure, title: t.speechTitle, settings: ["speed"] },
    context: { View: ContextFigure, title: t.contextTitle, settings: ["window", "between"] },
    season: { View: SeasonFigure, title: t.seasonTitle, settings: ["data", "lag", "period", "noise"] },
    vectors: { View: VectorFigure, title: t.vectorTitle, settings: ["day", "features"] },
    exam: { View: ExamFigure, title: t.examTitle, settings: ["exam"] },
  },
};
