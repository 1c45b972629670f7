import { lessons } from "../lessons";
import { choice, defineSettings, text } from "../platform/state/settings";
import { planChoice } from "./plans";
import { t } from "./strings";

const lessonNames = Object.fromEntries(
  lessons.map(({ route, number, title }) => [route, () => `${number}. ${title()}`]),
);
const { start, plans, links, mistakes, results } = t;

export const settings = defineSettings({
  section: choice(t.section, "start", { start, plans, links, mistakes, lms: results, rubric: results }),
  classes: planChoice,
  lesson: choice(t.lesson, "lstm", lessonNames),
  /** The query of the link being built. Until it is edited, that is the lesson as the teacher left it. */
  link: text(t.linkSettings, null, 30_000),
});
