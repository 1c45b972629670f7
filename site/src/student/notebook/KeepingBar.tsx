/** The strip above a page that asks whose computer this is, or offers a notebook that was kept here. */
import { signal, useSignal } from "@preact/signals";
import { href } from "../../platform/state/page";
import { storageLasts, storedEntries } from "../../platform/state/storage";
import { holdsPersonal, keeping } from "../../platform/state/visit";
import { language } from "../../platform/state/words";
import { recordOf } from "../progress/answers";
import { isFinished } from "../progress/record";
import { anyLocked, keepAsOwn, offers, resume } from "./keeping";
import { LockForm } from "./LockForm";
import { t } from "./strings";
import "./notebook.css";

const putOff = signal(false);
const declined = signal(false);

export const isUnclaimed = (): boolean => keeping.value === "undecided" || keeping.value === "earlier";

export function Question({ later }: { later?: () => void }) {
  const shared = useSignal(false);
  if (shared.value)
    return (
      <LockForm
        purpose="lock"
        close={() => {
          shared.value = false;
        }}
      />
    );
  return (
    <div class="keeping-line">
      <p role="status">
        <strong>{t.ask()}</strong>{" "}
        <span class="hint">{keeping.value === "earlier" ? t.askWhyEarlier() : t.askWhy()}</span>
      </p>
      <div class="row">
        <button type="button" data-testid="own-computer" onClick={keepAsOwn}>
          {t.mine()}
        </button>
        <button
          type="button"
          data-testid="shared-computer"
          onClick={() => {
            shared.value = true;
          }}
        >
          {t.shared()}
        </button>
        {later && (
          <button type="button" class="quiet" onClick={later}>
            {t.later()}
          </button>
        )}
      </div>
    </div>
  );
}

function describe({ id, keeping, touched }: (typeof offers.value)[number]): string {
  const count = Object.values(recordOf(storedEntries(id).get("progress"))?.marks ?? {}).filter(isFinished).length;
  const time = new Date(touched).toLocaleString(language.value, {
    month: "long",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  return keeping === "earlier"
    ? t.offerEarlier({ count })
    : t[count > 0 ? "offerUnnamed" : "offerResults"]({ time, count });
}

/** The first `most` notebooks that need no PIN, and the way into those that do. */
export function Offers({ most, decline }: { most: number; decline?: () => void }) {
  const unlocking = useSignal(false);
  if (unlocking.value)
    return (
      <LockForm
        purpose="unlock"
        close={() => {
          unlocking.value = false;
        }}
      />
    );
  const shown = offers.value.slice(0, most);
  const rest = (
    <>
      {anyLocked.value && (
        <button
          type="button"
          data-testid={shown.length > 0 ? "resume-locked" : "resume"}
          onClick={() => {
            unlocking.value = true;
          }}
        >
          {shown.length > 0 ? t.withPin() : t.openMine()}
        </button>
      )}
      {offers.value.length > most && (
        <a class="button quiet" href={href("notebook")}>
          {t.otherNotebooks()}
        </a>
      )}
      {decline && (
        <button type="button" class="quiet" onClick={decline}>
          {t.notMine()}
        </button>
      )}
    </>
  );
  return (
    <>
      {(shown.length > 0 ? shown : [null]).map((offer, index) => (
        <div class="keeping-line" key={offer?.id}>
          <p>{offer ? describe(offer) : t.offerLocked()}</p>
          <div class="row">
            {offer && (
              <button
                type="button"
                data-testid={index === 0 ? "resume" : "resume-older"}
                onClick={() => {
                  declined.value = true;
                  resume(offer.id);
                }}
              >
                {t.resume()}
              </button>
            )}
            {index === 0 && rest}
          </div>
        </div>
      ))}
    </>
  );
}

export const hasOffers = (): boolean => offers.value.length > 0 || anyLocked.value;

export function KeepingBar() {
  const [personal, lasts] = [holdsPersonal.value, storageLasts.value];
  const asking = personal && lasts && isUnclaimed();
  const offering = keeping.value === "undecided" && !declined.value && hasOffers();
  const later = putOff.value
    ? undefined
    : () => {
        putOff.value = true;
      };
  return (
    <>
      {offering && (
        <aside class="keeping-bar" aria-label={t.otherNotebooks()} data-testid="offers">
          <Offers
            most={1}
            decline={() => {
              declined.value = true;
            }}
          />
        </aside>
      )}
      {(asking || (personal && !lasts)) && (
        <aside class={`keeping-bar urgent ${later ? "in-view" : ""}`} aria-label={t.title()} data-testid="keeping">
          {asking ? (
            <Question later={later} />
          ) : (
            <div class="keeping-line">
              <p role="status">{t.notKept()}</p>
              <div class="row">
                <a class="button" href={href("notebook")}>
                  {t.toFile()}
                </a>
                {later && (
                  <button type="button" class="quiet" onClick={later}>
                    {t.later()}
                  </button>
                )}
              </div>
            </div>
          )}
        </aside>
      )}
    </>
  );
}
