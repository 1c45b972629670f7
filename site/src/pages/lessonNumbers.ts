import { lessons } from "../lessons";

/** For the layers below the lessons, which cannot import them. */
export const lessonNumbers = Object.fromEntries(lessons.map(({ route, number }) => [route, Number(number)]));
