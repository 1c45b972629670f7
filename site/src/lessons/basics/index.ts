import en from "../../../lessons/en/basics.md";
import ko from "../../../lessons/ko/basics.md";
import type { Lesson } from "../lesson";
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
    neuron: NeuronLab,
    squash: SquashFigure,
    vector: VectorFigure,
    descent: DescentFigure,
    chain: ChainFigure,
  },
};
