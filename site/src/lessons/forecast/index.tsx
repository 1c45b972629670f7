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
  figures: { lab: () => <Workbench />, report: () => <Workbench opening="report" />, gates: WindowFigure },
  labs: {
    lab: { title: t.labTitle },
    report: { title: TABS.report },
    gates: { title: t.gatesTitle },
  },
  local: { sample: "kept" },
};
