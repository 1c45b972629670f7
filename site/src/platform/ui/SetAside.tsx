import { address } from "../state/address";
import { applySettings, bringBack, dropSetAside, namesSetAside } from "../state/links";
import type { Setting } from "../state/settings";
import { Button } from "./Button";
import { t } from "./strings";

/** For a button such as Reset, where `null` is a default. What the student had made is set aside, not lost. */
export const replace = (settings: Record<string, Setting>, values: Record<string, unknown>): void =>
  applySettings({ route: address.value.route, settings }, values);

/** Offers back what a link, a task or a button has replaced. It stands above the figure that holds these settings. */
export function SetAside({ settings }: { settings: Setting[] }) {
  const names = settings.filter(({ name }) => namesSetAside().includes(name)).map(({ label }) => label());
  if (names.length === 0) return null;
  return (
    <div class="set-aside notice row" role="status">
      <span>{t.setAside({ names: names.join(", ") })}</span>
      <Button label={t.bringBack()} testId="bring-back" onClick={() => bringBack(settings)} />
      <Button label={t.close()} class="quiet" onClick={dropSetAside} />
    </div>
  );
}
