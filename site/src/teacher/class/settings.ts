import { lessons } from "../../lessons";
import { choice, defineSettings, list } from "../../platform/state/settings";
import { t as assignmentWords } from "../assignment/strings";
import { t } from "./strings";

const routes = lessons.map(({ route }) => route);

export const settings = defineSettings({
  /** `rubric` is the first step, opened at its rubric. */
  step: choice(t.step, "collect", { set: t.set, rubric: assignmentWords.rubric, collect: t.collect, grade: t.grade }),
  /** Opens an assignment of just these lessons. */
  lessons: list(assignmentWords.lessons, [] as string[], routes.length, (route) => routes.find((one) => one === route)),
});
