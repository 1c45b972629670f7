/** The network's settings, each with its unit and what it means. */
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { ForecastPlan } from "../../generated/labs";
import { datasetTitle } from "../../lab/data/dataset";
import type { Answer } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import type { Setting } from "../../platform/state/settings";
import { Control } from "../../platform/ui/Control";
import { Fold } from "../../platform/ui/Fold";
import { NumberField, Select, Toggle } from "../../platform/ui/inputs";
import { stepUnit } from "./describe";
import { LINKABLE, settings } from "./settings";
import { HINTS, t } from "./strings";
import { work } from "./workspace";

function Row({ name, unit, children }: { name: keyof typeof HINTS; unit?: string; children?: ComponentChildren }) {
  if (isHidden(name)) return null;
  return (
    <div class="bench-setting">
      {children ?? <Control setting={settings[name] as Setting} compact />}
      <span class="hint bench-unit">{unit}</span>
      <p class="hint">{HINTS[name]()}</p>
    </div>
  );
}

type AutomaticProps = { name: "window" | "steps"; plan: Answer<ForecastPlan>; unit: string };

/** A count for which 0 means that Python chooses. The box shows what it chose, and typing takes over. */
function Automatic({ name, plan, unit }: AutomaticProps) {
  const [setting, planned] = [settings[name], plan.data?.settings[name]];
  // An edit that comes back to Python's choice, as one does when an error withdraws it, is automatic again.
  const automatic = useRef<number | null | undefined>(null);
  if (setting.value === 0 && plan.state === "done") automatic.current = planned;
  if (setting.shape.type !== "number") return null;
  const value = setting.value || automatic.current || planned || 1;
  const set = (next: number) => (setting.value = next);
  const forget = () => {
    if (setting.value !== 0) automatic.current = null;
  };
  return (
    <Row name={name} unit={unit}>
      <fieldset class="field bench-automatic" aria-label={t[name]()} onFocusOut={forget}>
        <NumberField
          {...setting.shape}
          label={t[name]()}
          value={value}
          min={1}
          name={name}
          onChange={(next) => set(next === automatic.current ? 0 : next)}
        />
        <Toggle label={t.auto()} value={setting.value === 0} onChange={(on) => set(on ? 0 : value)} />
      </fieldset>
    </Row>
  );
}

function SampleChoice() {
  if (isHidden(settings.sample.name)) return null;
  return (
    <Select
      bare
      name="sample"
      label={t.sample()}
      value={work.focus.value.source.name}
      options={LINKABLE.map(({ source }) => [source.name, datasetTitle(source)])}
      onChange={(name) => work.open(LINKABLE.find(({ source }) => source.name === name) ?? LINKABLE[0])}
    />
  );
}

/** `brief` is for the lesson, which offers the samples and folds the sizes away. */
export function SettingsSide({ plan, brief }: { plan: Answer<ForecastPlan>; brief: boolean }) {
  const { layers, bidirectional, transform, rate, steps, window, horizon, units, seed } = settings;
  const unit = stepUnit(plan.data?.axis);
  const folded = [layers, bidirectional, rate, steps, ...(brief ? [window, horizon, units, seed] : [])];
  const changed = !["auto", "alone"].includes(transform.value) || folded.some((one) => one.value !== one.fallback);
  const sizes = (
    <>
      <Automatic name="window" plan={plan} unit={unit} />
      <Row name="horizon" unit={unit} />
      <Row name="units" unit={t.pieces()} />
      <Row name="seed" />
    </>
  );
  return (
    <div class="bench-side">
      {brief && <SampleChoice />}
      <Control setting={settings.cell} bare />
      {!brief && sizes}
      {!isHidden(transform.name) && (
        <div>
          <Toggle
            name="with-trend"
            label={t.useTrend()}
            value={transform.value === "auto"}
            onChange={(on) => (transform.value = on ? "auto" : "alone")}
          />
          <p class="hint">{transform.value === "auto" ? t.useTrendOn() : t.useTrendOff()}</p>
        </div>
      )}
      <Fold summary={changed ? t.moreChanged() : t.more()} open={changed}>
        <div class="bench-side">
          {brief && sizes}
          <Row name="layers" unit={t.layerUnit()} />
          <Row name="rate" />
          <Automatic name="steps" plan={plan} unit={t.times()} />
          <Control setting={bidirectional} />
          <Control setting={transform} compact />
        </div>
      </Fold>
    </div>
  );
}
