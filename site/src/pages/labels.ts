/** The page's names for what Python knows only by id. */

import { computed } from "@preact/signals";
import { lessons } from "../lessons";
import { exerciseNames, padNames } from "../lessons/code/strings";
import { t } from "../student/notebook/strings";
import { predictionsOf } from "../student/predictions/record";

function plain(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const source of body.querySelectorAll("annotation")) source.remove();
  return body.textContent.trim();
}

/** Lessons by route, sheets as `code.NAME`, predictions as `prediction ID` and their options as `prediction ID.OPTION`. */
export const labels = computed<Record<string, string>>(() =>
  Object.fromEntries([
    ...Object.entries({ ...exerciseNames, ...padNames }).map(([name, title]) => [`code.${name}`, title()]),
    ...lessons.flatMap((lesson) => [
      [lesson.route, t.lessonTitle({ number: lesson.number, title: lesson.title() })],
      ...predictionsOf(lesson).flatMap(({ name, ask, options }) => [
        [`prediction ${lesson.route}.${name}`, plain(ask)],
        ...options.map((option) => [`prediction ${lesson.route}.${name}.${option.name}`, plain(option.html)]),
      ]),
    ]),
  ]),
);

export const labelOf = (id: string, fallback = id): string =>
  Object.hasOwn(labels.value, id) ? labels.value[id] : fallback;
export const askOf = (id: string): string => labelOf(`prediction ${id}`, id);
export const answerOf = (id: string, answer: string): string => labelOf(`prediction ${id}.${answer}`, answer || "—");
