import en from "../../../lessons/en/rnn.md";
import ko from "../../../lessons/ko/rnn.md";
import type { Lesson } from "../../student/lesson";
import { FadeFigure } from "./FadeFigure";
import { LoopLab } from "./LoopLab";
import { settings } from "./settings";
import { t } from "./strings";

export const rnn: Lesson = {
  number: 3,
  route: "rnn",
  title: t.title,
  question: t.question,
  minutes: 15,
  prose: { ko, en },
  settings,
  figures: {
    loop: { View: LoopLab, title: t.loopTitle },
    fade: { View: FadeFigure, title: t.fadeTitle, settings: ["mark", "carry"] },
  },
};
