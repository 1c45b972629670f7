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
    shuffle: ShuffleLab,
    speech: SpeechFigure,
    context: ContextFigure,
    season: SeasonFigure,
    vectors: VectorFigure,
    exam: ExamFigure,
  },
  labs: {
    shuffle: { title: t.shuffleTitle },
    speech: { title: t.speechTitle, settings: ["speed"] },
    context: { title: t.contextTitle, settings: ["window", "between"] },
    season: { title: t.seasonTitle, settings: ["data", "lag", "period", "noise"] },
    vectors: { title: t.vectorTitle, settings: ["day", "features"] },
    exam: { title: t.examTitle, settings: ["exam"] },
  },
};
