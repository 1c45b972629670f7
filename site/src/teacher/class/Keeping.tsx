/** Where the class is kept, and what to do where that is not safe. */
import { coverOf } from "../../platform/state/covers";
import { storageLasts } from "../../platform/state/storage";
import { hasOwner, ownedInLms, owner } from "../../platform/state/visit";
import { Button } from "../../platform/ui/Button";
import { Notice } from "../../platform/ui/Notice";
import { closeNotebook } from "../../student/notebook/keeping";
import { askOwner } from "../../student/notebook/OwnerStep";
import { student } from "../../student/notebook/student";
import { isEmpty } from "./book";
import { t } from "./strings";

export function Keeping() {
  const { name, lock, own } = coverOf(owner.value);
  const ask = (label: string) => <Button label={label} testId="resume" onClick={() => askOwner()} />;
  if (!storageLasts.value) return <p class="hint">{t.notKept()}</p>;
  if (!hasOwner.value)
    return (
      <p class="row hint">
        {t.keptUnderName()} {ask(t.signIn())}
      </p>
    );
  if (student.value.number && !own && !ownedInLms.value)
    return (
      <Notice kind="warning">
        {t.pupilsNotebook(student.value)} <Button label={t.closeNotebook()} onClick={closeNotebook} />
      </Notice>
    );
  if (isEmpty.value || lock || own || ownedInLms.value)
    return <p class="hint">{name ? t.keptIn({ name }) : t.kept()}</p>;
  return (
    <Notice kind="warning">
      {t.noPin({ name })} {ask(t.addPin())}
    </Notice>
  );
}
