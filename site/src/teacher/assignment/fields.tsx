/** Small inputs that the assignment's form and the gradebook share. */
import type { ComponentProps } from "preact";
import { lessons } from "../../lessons";
import { TextField, Toggle } from "../../platform/ui/inputs";
import { inCourseOrder } from "../../student/assignment/current";
import { chooseLessons } from "../class/room";
import { t } from "./strings";

export function LimitedText(props: Omit<ComponentProps<typeof TextField>, "accept">) {
  return <TextField {...props} accept={(text) => text.length <= props.limit} />;
}

export function RemoveButton({ name, onClick }: { name: string; onClick(): void }) {
  return (
    <button type="button" class="quiet" aria-label={t.remove({ name })} title={t.remove({ name })} onClick={onClick}>
      ×
    </button>
  );
}

export function LessonChoice({ chosen }: { chosen: string[] }) {
  const toggle = (route: string, on: boolean) =>
    chooseLessons(inCourseOrder(on ? [...chosen, route] : chosen.filter((other) => other !== route)));
  return (
    <fieldset class="teacher-checks teacher-lessons">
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
