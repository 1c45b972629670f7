/** How the open notebook is kept here, and the other work that this computer holds. */
import { useSignal } from "@preact/signals";
import { coverOf } from "../../platform/state/covers";
import { diskExists } from "../../platform/state/disk";
import { storageLasts } from "../../platform/state/storage";
import { hasOwner, inLms, ownedInLms, owner } from "../../platform/state/visit";
import { useAction } from "../../platform/ui/actions";
import { Fold } from "../../platform/ui/Fold";
import { Notice } from "../../platform/ui/Notice";
import { button, describe, type Numbers } from "./KeepingBar";
import { adopt, closeNotebook, offerOf, offers, resume, startAfresh, startOver } from "./keeping";
import { askOwner } from "./OwnerStep";
import { t } from "./strings";

export function OnThisComputer({ numbers }: { numbers: Numbers }) {
  const erasing = useSignal(false);
  const { perform, notice } = useAction();
  const { own, name, lock } = coverOf(owner.value);
  const kept = ownedInLms.value ? "lms" : own ? "own" : hasOwner.value ? "named" : "unowned";
  const toggle = () => {
    erasing.value = !erasing.value;
  };
  return (
    <section class="notebook-card stack">
      <h2>{t.keepingHeading()}</h2>
      {storageLasts.value && (
        <p class="hint" data-testid="kept" data-keeping={kept}>
          {t[kept]()} {t.mayExpire()}
        </p>
      )}
      {!ownedInLms.value && (
        <div class="row">
          {diskExists && button("ask-owner", hasOwner.value ? t.changeOwner() : t.openMine(), () => askOwner())}
          {own && (name || lock) && button("close-notebook", t.close(), closeNotebook)}
          {!hasOwner.value && diskExists && offerOf(owner.value) && button("afresh", t.afresh(), startAfresh)}
          {!inLms.value && button("startOver", t.startOver(), toggle, "quiet")}
        </div>
      )}
      {erasing.value && (
        <Notice kind="warning">
          <p>{t.startOverHelp()}</p>
          <div class="row">
            {button("keep-all", t.cancel(), toggle)}
            {button("erase", t.erase(), () => perform(startOver), "tone-error")}
          </div>
        </Notice>
      )}
      {offers.value.length > 0 && (
        <Fold summary={t.unownedWork({ count: offers.value.length })} open={!hasOwner.value}>
          {offers.value.map((offer) => (
            <div class="keeping-line" key={offer.id} data-testid="offer">
              <p>{describe(offer, numbers)}</p>
              {hasOwner.value && !offer.own
                ? button("adopt", t.adopt(), () => perform(() => adopt(offer.id)))
                : button("resume", t.resume(), () => resume(offer.id))}
            </div>
          ))}
        </Fold>
      )}
      {notice}
    </section>
  );
}
