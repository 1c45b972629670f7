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
    neuron: NeuronLab,
    squash: SquashFigure,
    vector: VectorFigure,
    descent: DescentFigure,
    chain: ChainFigure,
  },
  labs: {
    neuron: { title: t.neuronTitle },
    squash: { title: t.squashTitle, settings: ["a"] },
    vector: { title: t.vectorTitle, settings: ["gate1", "gate2", "gate3"] },
    descent: { title: t.descentTitle, settings: ["start", "rate", "steps"] },
    chain: { title: t.chainTitle, settings: ["at", "first", "last"] },
  },
};
