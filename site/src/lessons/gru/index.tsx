import en from "../../../lessons/en/gru.md";
import ko from "../../../lessons/ko/gru.md";
import { StepperLab } from "../../figures/stepper/lab/StepperLab";
import { stepperSettings } from "../../figures/stepper/lab/settings";
import { t as stepper } from "../../figures/stepper/lab/strings";
import type { Lesson } from "../../student/lesson";
import { CompareFigure } from "./CompareFigure";
import { CostFigure } from "./CostFigure";
import { settings } from "./settings";
import { t } from "./strings";

export const gru: Lesson = {
  number: 6,
  route: "gru",
  title: t.title,
  question: t.question,
  minutes: 15,
  prose: { ko, en },
  settings: { ...stepperSettings, ...settings },
  otherControls: { cell: stepper.cellSwitch },
  figures: {
    stepper: { View: () => <StepperLab cell="gru" />, title: stepper.stepperTitle },
    cost: { View: CostFigure, title: t.costTitle, settings: ["hidden", "inputs"] },
    reach: { View: CompareFigure, title: t.compareTitle, settings: ["bias", "length", "seed"] },
  },
};
