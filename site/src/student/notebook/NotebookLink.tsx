import { coverOf } from "../../platform/state/covers";
import { href } from "../../platform/state/page";
import { ownedInLms, owner } from "../../platform/state/visit";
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
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path d="M5 3h11v14H5zM3 7h4M3 13h4" />
        </svg>
        {name && <span class="unseen">{t.title()}</span>}
        <span>{name || t.short()}</span>
      </a>
      {(cover.name || cover.lock) && !cover.own && !ownedInLms.value && (
        <button
          type="button"
          class="quiet close-notebook"
          aria-label={t.close()}
          data-testid="close-notebook"
          onClick={closeNotebook}
        >
          <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
            <path d="M9 3H3v14h6M8 10h10M14 6l4 4-4 4" />
          </svg>
          <span>{t.close()}</span>
        </button>
      )}
    </>
  );
}
