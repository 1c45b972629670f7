import en from "../../../lessons/en/classify.md";
import ko from "../../../lessons/ko/classify.md";
import type { Lesson } from "../../student/lesson";
import { InsideFigure } from "./Inside";
import { Pad } from "./Pad";
import { settings } from "./settings";
import { TABS, t } from "./strings";
import { Workbench } from "./Workbench";

export const classify: Lesson = {
  number: 12,
  route: "classify",
  title: t.title,
  question: t.question,
  minutes: 15,
  advanced: true,
  prose: { ko, en },
  settings,
  otherControls: { data: TABS.data, compare: TABS.compare, use: TABS.use, report: TABS.report, records: TABS.records },
  figures: {
    lab: { View: Workbench, title: t.labTitle },
    inside: { View: InsideFigure, title: t.insideTitle, settings: ["text", "example", "colour", "of"] },
    draw: { View: Pad, title: t.padTitle, settings: ["pad", "gate"] },
  },
  local: { sample: "kept" },
};
