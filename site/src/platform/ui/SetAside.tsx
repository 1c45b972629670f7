import { bringBack, dropSetAside, namesSetAside } from "../state/links";
import type { Setting } from "../state/settings";
import { t } from "./strings";

/** Offers back what a link or a task has replaced. It stands above the figure that holds these settings. */
export function SetAside({ settings }: { settings: Setting[] }) {
  const names = settings.filter(({ name }) => namesSetAside().includes(name)).map(({ label }) => label());
  if (names.length === 0) return null;
  return (
    <div class="set-aside notice row" role="status">
      <span>{t.setAside({ names: names.join(", ") })}</span>
      <button type="button" data-testid="bring-back" onClick={() => bringBack(settings)}>
        {t.bringBack()}
      </button>
      <button type="button" class="quiet" onClick={dropSetAside}>
        {t.close()}
      </button>
    </div>
  );
}
