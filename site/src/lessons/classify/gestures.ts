/** The student's own strokes and motions, a notebook item for each class. */
import * as v from "valibot";
import type { Action, Gestures } from "../../generated/labs";
import { shelf } from "../../platform/state/shelf";
import { t } from "./strings";

export type Form = Gestures["form"];
export type Points = Action["recordings"][number];
/** `order` sorts the classes. */
export type Taught = Action & { id: string; form: Form; order: number };

const isTaught = v.object({
  form: v.picklist(["strokes", "motion"]),
  name: v.string(),
  order: v.number(),
  recordings: v.array(v.array(v.array(v.number()))),
});
export const taught = shelf<Omit<Taught, "id">>("classify-gesture", 1, { keep: "data", check: isTaught });

/** At least two. The suggested ones are kept only once something is put in them. */
export function classesOf(form: Form): Taught[] {
  const own = [...taught.items].flatMap(([id, item]) => (item.form === form ? { ...item, id } : []));
  const suggested = (form === "strokes" ? [t.clockwise(), t.anticlockwise()] : [t.shake(), t.twist()])
    .map((name, order) => ({ id: `${form}-${order}`, form, name, order, recordings: [] }))
    .filter(({ id }) => !taught.items.has(id));
  return [...own, ...suggested.slice(0, Math.max(0, 2 - own.length))].sort((a, b) => a.order - b.order);
}

export const keep = ({ id, ...item }: Taught): Promise<void> => taught.put(id, item);

export const actionsOf = (classes: Action[]): Action[] =>
  classes.map(({ name, recordings }, index) => ({
    name: name.trim() || t.classNumber({ number: index + 1 }),
    recordings,
  }));
