import { lessons } from "../../lessons";
import { Toggle } from "../../platform/ui/inputs";
import { inCourseOrder } from "../../student/assignment/current";
import { chooseLessons } from "../class/room";
import { t } from "./strings";

export function LessonChoice({ chosen, disabled }: { chosen: string[]; disabled?: boolean }) {
  const toggle = (route: string, on: boolean) =>
    chooseLessons(inCourseOrder(on ? [...chosen, route] : chosen.filter((other) => other !== route)));
  return (
    <fieldset class="teacher-checks teacher-lessons" disabled={disabled}>
      <legend>{t.lessons()}</legend>
      {lessons.map(({ route, number, title }) => (
        <Toggle
          key={route}
          name={`counts-${route}`}
          label={`${number}. ${title().split(":")[0]}`}
          value={chosen.includes(route)}
          onChange={(on) => toggle(route, on)}
        />
      ))}
    </fieldset>
  );
}
