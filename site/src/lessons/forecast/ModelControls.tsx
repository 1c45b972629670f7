import type { PlainSettings } from "../../generated/labs";
import { isHidden } from "../../state/page";
import type { Setting } from "../../state/settings";
import { Control } from "../../ui/Control";
import { Fold } from "../../ui/Fold";
import { NumberField, Toggle } from "../../ui/inputs";
import { transformTitle } from "./describe";
import { settings } from "./settings";
import { t } from "./strings";

/** A count for which 0 means that Python chooses. The box shows what it chose, and typing takes over. */
function Automatic({ setting, label, planned }: { setting: Setting<number>; label: string; planned?: number | null }) {
  if (isHidden(setting.name) || setting.shape.type !== "number") return null;
  const value = setting.value || planned || 1;
  const set = (next: number) => {
    setting.value = next;
  };
  return (
    <fieldset class="field forecast-automatic" aria-label={label}>
      <NumberField {...setting.shape} {...{ label, value }} min={1} name={setting.name} onChange={set} />
      <Toggle label={t.auto()} value={setting.value === 0} onChange={(on) => set(on ? 0 : value)} />
    </fieldset>
  );
}

export function ModelControls({ planned }: { planned?: PlainSettings }) {
  const { layers, bidirectional, transform, rate, steps } = settings;
  const changed = [layers, bidirectional, transform, rate, steps].some(({ value, fallback }) => value !== fallback);
  return (
    <>
      <div class="controls">
        <Control setting={settings.cell} />
        <Automatic setting={settings.window} label={t.window()} planned={planned?.window} />
        <Control setting={settings.horizon} compact />
        <Control setting={settings.units} compact />
        <Control setting={settings.seed} compact />
      </div>
      <Fold summary={changed ? t.moreChanged() : t.more()} open={changed}>
        <div class="controls">
          <Control setting={layers} compact />
          <Control setting={bidirectional} />
          <Control setting={transform} compact />
          <Control setting={rate} compact />
          <Automatic setting={steps} label={t.steps()} planned={planned?.steps} />
        </div>
        {planned && transform.value === "auto" && (
          <p class="hint">{t.plannedTransform({ transform: transformTitle(planned) })}</p>
        )}
      </Fold>
    </>
  );
}
