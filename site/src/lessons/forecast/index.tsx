import en from "../../../lessons/en/forecast.md";
import ko from "../../../lessons/ko/forecast.md";
import type { Lesson } from "../../student/lesson";
import { settings } from "./settings";
import { TABS, t } from "./strings";
import { WindowFigure } from "./WindowFigure";
import { Workbench } from "./Workbench";

export const forecast: Lesson = {
  number: 11,
  route: "forecast",
  title: t.title,
  question: t.question,
  minutes: 12,
  prose: { ko, en },
  settings,
  otherControls: {
    data: TABS.data,
    look: TABS.look,
    future: t.later,
    compare: TABS.compare,
    errors: TABS.errors,
    use: TABS.use,
    runs: TABS.records,
  },
  figures: {
    lab: { View: () => <Workbench />, title: t.labTitle },
    report: { View: () => <Workbench opening="report" />, title: TABS.report },
    gates: { View: WindowFigure, title: t.gatesTitle },
  },
  local: { sample: "kept" },
};
