import { useSignal, useSignalEffect } from "@preact/signals";
import { databaseChanges, hasAnyUnder } from "../../platform/state/database";
import { prefixOf } from "../../platform/state/entries";
import { href } from "../../platform/state/page";
import { owner } from "../../platform/state/visit";
import { t } from "./strings";

/** For a teacher, who would take the notebook's file for a copy of their grades. */
export function ClassApart() {
  const holdsClass = useSignal(false);
  useSignalEffect(() => {
    const [prefix, _changes] = [prefixOf(owner.value), databaseChanges.value];
    hasAnyUnder(`${prefix}class-received/`).then((found) => (holdsClass.value = found));
  });
  if (!holdsClass.value) return null;
  return (
    <p data-testid="class-apart">
      <strong>{t.classApart()}</strong> <a href={href("class")}>{t.toClass()}</a>
    </p>
  );
}
