import { bringBack, dropSetAside, namesSetAside } from "../state/links";
import type { Setting } from "../state/settings";
import { t } from "./strings";

/** The way back to what a link or a task has replaced. It stays in view wherever the lab is. */
export function SetAside({ settings }: { settings: Record<string, Setting> }) {
  const names = namesSetAside().flatMap((name) => settings[name]?.label() ?? []);
  if (names.length === 0) return null;
  return (
    <div class="set-aside notice row" role="status">
      <span>{t.setAside({ names: names.join(", ") })}</span>
      <button type="button" data-testid="bring-back" onClick={bringBack}>
        {t.bringBack()}
      </button>
      <button type="button" class="quiet" onClick={dropSetAside}>
        {t.close()}
      </button>
    </div>
  );
}
