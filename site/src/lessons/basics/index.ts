import en from "../../../lessons/en/basics.md";
import ko from "../../../lessons/ko/basics.md";
import type { Lesson } from "../../student/lesson";
import { ChainFigure } from "./ChainFigure";
import { DescentFigure } from "./DescentFigure";
import { NeuronLab } from "./NeuronLab";
import { settings } from "./settings";
import { t } from "./strings";
import { SquashFigure, VectorFigure } from "./ValveFigures";
import "./basics.css";

export const basics: Lesson = {
  number: 1,
  route: "basics",
  title: t.title,
  question: t.question,
  minutes: 10,
  prose: { ko, en },
  settings,
  figures: {
    neuron: { View: NeuronLab, title: t.neuronTitle },
    squash: { View: SquashFigure, title: t.squashTitle, settings: ["a"] },
    vector: { View: VectorFigure, title: t.vectorTitle, settings: ["gate1", "gate2", "gate3"] },
    descent: { View: DescentFigure, title: t.descentTitle, settings: ["start", "rate", "steps"] },
    chain: { View: ChainFigure, title: t.chainTitle, settings: ["at", "first", "last"] },
  },
};
