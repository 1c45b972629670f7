import en from "../../../lessons/en/memory.md";
import ko from "../../../lessons/ko/memory.md";
import type { Lesson } from "../../student/lesson";
import { AskFigure } from "./AskFigure";
import { GatesFigure } from "./GatesFigure";
import { RaceLab } from "./RaceLab";
import { settings } from "./settings";
import { t } from "./strings";

export const memory: Lesson = {
  number: 7,
  route: "memory",
  title: t.title,
  question: t.question,
  minutes: 15,
  prose: { ko, en },
  settings,
  figures: {
    race: { View: RaceLab, title: t.raceTitle },
    ask: { View: AskFigure, title: t.askTitle, settings: ["opener", "verdict", "fillers"], needs: "race" },
    gates: { View: GatesFigure, title: t.gatesTitle, settings: ["cell"], needs: "race" },
  },
};
