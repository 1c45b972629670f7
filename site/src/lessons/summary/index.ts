import en from "../../../lessons/en/summary.md";
import ko from "../../../lessons/ko/summary.md";
import type { Lesson } from "../../student/lesson";
import { AttentionLab } from "./AttentionLab";
import { settings } from "./settings";
import { t } from "./strings";
import { ThreeCells } from "./ThreeCells";
import "./summary.css";

export const summary: Lesson = {
  number: 14,
  route: "summary",
  title: t.title,
  question: t.question,
  minutes: 15,
  prose: { ko, en },
  settings,
  figures: {
    attention: { View: AttentionLab, title: t.attentionTitle, settings: ["task", "distance", "seed", "positions"] },
    cells: { View: ThreeCells, title: t.cellsTitle, settings: ["step"] },
  },
};
