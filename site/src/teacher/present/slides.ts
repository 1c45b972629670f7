/** A period as slides: its title, then explanations, each question with its lab and answer, and a task's QR code. */
import * as v from "valibot";
import type { Scene } from "../../lessons/why/settings";
import { titles } from "../../lessons/why/strings";
import { parseAddress } from "../../platform/state/address";
import { stored } from "../../platform/state/storage";
import { type Ask, type Explanation, labOf, type Period, questionOf, type Stage, type Task, textOf } from "../plans";

/** The slides of one `topic` are shown or skipped together. */
export type Slide = { topic: string; stage?: Stage } & (
  | { kind: "title"; ask?: undefined }
  | { kind: "question" | "lab" | "answer"; ask: Ask }
  | { kind: "why"; scene: Scene; ask?: undefined }
  | { kind: "task"; task: Task; ask?: undefined }
);

function explaining({ link, html, to }: Explanation, topic: string): Slide {
  const { route, query } = parseAddress(link);
  if (route === "why") return { kind: "why", topic, scene: query.scene as Scene };
  return { kind: "lab", topic, ask: { question: html, answer: "", link, to } };
}

function ofStage(stage: Stage, name: string): Slide[] {
  const explained = (index: number) =>
    stage.explains.flatMap((one, n) => (one.before === index ? explaining(one, `${name}.explain${n}`) : []));
  const asked = stage.asks.flatMap((ask, n) => [
    ...explained(n),
    ...(["question", "lab", "answer"] as const)
      .filter((kind) => kind !== "lab" || labOf(ask))
      .map((kind) => ({ kind, ask, topic: `${name}.ask${n}` })),
  ]);
  const task: Slide[] = stage.task ? [{ kind: "task", task: stage.task, topic: `${name}.task` }] : [];
  return [...asked, ...explained(stage.asks.length), ...task].map((slide) => ({ ...slide, stage }));
}

export const slidesOf = (period: Period): Slide[] => [
  { kind: "title", topic: period.name },
  ...period.stages.flatMap((stage, n) => ofStage(stage, `${period.name}.${n}`)),
];

export function wordsOn(slide: Slide): string {
  if (slide.kind === "why") return titles[slide.scene]();
  return textOf(slide.kind === "task" ? slide.task.html : slide.ask ? questionOf(slide.ask) : "");
}

/** Counting from 1. */
export const firstSlideOf = (period: Period, ask: Ask): number =>
  slidesOf(period).findIndex((slide) => slide.ask === ask) + 1;

/** The topics that the teacher leaves out. Slides keep their numbers. */
export const skipped = stored<string[]>("skipped-slides", [], { keep: "device", check: v.array(v.string()) });
