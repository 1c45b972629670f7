import gruEn from "../../../lessons/en/gru.md";
import lstmEn from "../../../lessons/en/lstm.md";
import gruKo from "../../../lessons/ko/gru.md";
import lstmKo from "../../../lessons/ko/lstm.md";
import { CompareFigure } from "../gradients/CompareFigure";
import { compareSettings } from "../gradients/settings";
import type { Lesson } from "../lesson";
import { CostFigure } from "./CostFigure";
import { LeakFigure } from "./LeakFigure";
import { StepperLab } from "./StepperLab";
import { costSettings, leakSettings, stepperSettings } from "./settings";
import { t } from "./strings";

export const lstm: Lesson = {
  number: 5,
  route: "lstm",
  title: t.lstmTitle,
  question: t.lstmQuestion,
  minutes: 15,
  prose: { ko: lstmKo, en: lstmEn },
  settings: { ...stepperSettings, ...leakSettings },
  otherControls: { cell: t.cellSwitch },
  figures: { stepper: () => <StepperLab cell="lstm" />, leak: LeakFigure },
};

export const gru: Lesson = {
  number: 6,
  route: "gru",
  title: t.gruTitle,
  question: t.gruQuestion,
  minutes: 15,
  prose: { ko: gruKo, en: gruEn },
  settings: { ...stepperSettings, ...costSettings, ...compareSettings },
  otherControls: { cell: t.cellSwitch },
  figures: { stepper: () => <StepperLab cell="gru" />, cost: CostFigure, reach: CompareFigure },
};
