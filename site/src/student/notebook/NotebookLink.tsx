import { coverOf } from "../../platform/state/covers";
import { href } from "../../platform/state/page";
import { ownedInLms, owner } from "../../platform/state/visit";
import { Button } from "../../platform/ui/Button";
import { Icon } from "../../platform/ui/Icon";
import { closeNotebook } from "./keeping";
import { t } from "./strings";
import { student } from "./student";

/** In the header. It names the owner, so that the next pupil sees at once that the notebook is not theirs. */
export function NotebookLink() {
  const cover = coverOf(owner.value);
  const name = student.value.name || cover.name;
  return (
    <>
      <a class="button quiet notebook-link" href={href("notebook")} data-testid="notebook">
        <Icon name="notebook" />
        {name && <span class="unseen">{t.title()}</span>}
        <span>{name || t.short()}</span>
      </a>
      {(cover.name || cover.lock) && !cover.own && !ownedInLms.value && (
        <Button bare icon="leave" label={t.close()} class="quiet" testId="close-notebook" onClick={closeNotebook}>
          <span class="close-notebook">{t.close()}</span>
        </Button>
      )}
    </>
  );
}
