/** A period as slides: its title, then for each question the question, the lab and the answer, and a task's QR code. */
import { type Ask, labOf, type Period, type Stage, type Task } from "../plans";

export type Slide =
  | { kind: "title"; stage?: undefined; ask?: undefined }
  | { kind: "question" | "lab" | "answer"; stage: Stage; ask: Ask }
  | { kind: "task"; stage: Stage; task: Task; ask?: undefined };

function ofStage(stage: Stage): Slide[] {
  const asked = stage.asks.flatMap((ask) =>
    (["question", "lab", "answer"] as const)
      .filter((kind) => kind !== "lab" || labOf(ask))
      .map((kind) => ({ kind, stage, ask })),
  );
  return stage.task ? [...asked, { kind: "task", stage, task: stage.task }] : asked;
}

export const slidesOf = (period: Period): Slide[] => [{ kind: "title" }, ...period.stages.flatMap(ofStage)];

/** Counting from 1. */
export const firstSlideOf = (period: Period, ask: Ask): number =>
  slidesOf(period).findIndex((slide) => slide.ask === ask) + 1;
