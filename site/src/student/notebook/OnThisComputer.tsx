/** How the open notebook is kept here, and the other work that this computer holds. */

import { useSignal } from "@preact/signals";
import { coverOf } from "../../platform/state/covers";
import { diskExists } from "../../platform/state/disk";
import { storageLasts } from "../../platform/state/storage";
import { hasOwner, inLms, ownedInLms, owner } from "../../platform/state/visit";
import { useAction } from "../../platform/ui/actions";
import { Button } from "../../platform/ui/Button";
import { Fold } from "../../platform/ui/Fold";
import { Notice } from "../../platform/ui/Notice";
import { ClassApart } from "./ClassApart";
import { describe, type Numbers } from "./KeepingBar";
import { adopt, closeNotebook, offerOf, offers, resume, startAfresh, startOver } from "./keeping";
import { askOwner } from "./OwnerStep";
import { t } from "./strings";

export function OnThisComputer({ numbers }: { numbers: Numbers }) {
  const erasing = useSignal(false);
  const { perform, notice } = useAction();
  const { own, name, lock } = coverOf(owner.value);
  const kept = ownedInLms.value ? "lms" : own ? "own" : hasOwner.value ? "named" : "unowned";
  const toggle = () => (erasing.value = !erasing.value);
  const step = hasOwner.value ? t.changeOwner() : t.openMine();
  const holdsUnownedWork = !hasOwner.value && diskExists && offerOf(owner.value);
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
          {diskExists && <Button testId="ask-owner" label={step} onClick={() => askOwner()} />}
          {own && (name || lock) && <Button testId="close-notebook" label={t.close()} onClick={closeNotebook} />}
          {holdsUnownedWork && <Button testId="afresh" label={t.afresh()} onClick={startAfresh} />}
          {!inLms.value && <Button testId="startOver" class="quiet" label={t.startOver()} onClick={toggle} />}
        </div>
      )}
      {erasing.value && (
        <Notice kind="warning">
          <p>{t.startOverHelp()}</p>
          <ClassApart />
          <div class="row">
            <Button testId="keep-all" label={t.cancel()} onClick={toggle} />
            <Button testId="erase" class="tone-error" label={t.erase()} onClick={() => perform(startOver)} />
          </div>
        </Notice>
      )}
      {offers.value.length > 0 && (
        <Fold summary={t.unownedWork({ count: offers.value.length })} open={!hasOwner.value}>
          {offers.value.map((offer) => (
            <div class="spread" key={offer.id} data-testid="offer">
              <p>{describe(offer, numbers)}</p>
              {hasOwner.value && !offer.own ? (
                <Button testId="adopt" label={t.adopt()} onClick={() => perform(() => adopt(offer.id))} />
              ) : (
                <Button testId="resume" label={t.resume()} onClick={() => resume(offer.id)} />
              )}
            </div>
          ))}
        </Fold>
      )}
      {notice}
    </section>
  );
}
