/** The gradient against distance, in an untrained RNN. */
import { batch } from "@preact/signals";
import { Change } from "../../figures/reach/Change";
import { DistanceChart, SeedFold } from "../../figures/reach/DistanceChart";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { tenths } from "../../platform/ui/format";
import { Segments } from "../../platform/ui/inputs";
import { settings } from "./settings";
import { t } from "./strings";

const PRESETS = [
  { label: t.vanishing, scale: 0.5, clip: false },
  { label: t.exploding, scale: 3, clip: false },
  { label: t.clipped, scale: 3, clip: true },
];

function Presets() {
  if (isHidden("scale")) return null;
  const { scale, clip, units } = settings;
  return (
    <Segments
      bare
      label={t.presets()}
      value={PRESETS.findIndex(
        (preset) => preset.scale === scale.value && preset.clip === clip.value && units.value === "16",
      )}
      options={PRESETS.map(({ label }, index) => [index, label()])}
      onChange={(index) =>
        batch(() => {
          scale.value = PRESETS[index].scale;
          clip.value = PRESETS[index].clip;
          units.value = "16";
        })
      }
    />
  );
}

export function ReachFigure() {
  const answer = useCall("gradients.reach", {
    length: settings.length.value,
    scale: settings.scale.value,
    units: Number(settings.units.value),
    clip: settings.clip.value,
    seed: settings.seed.value,
  });
  const run = answer.data;
  const distance = (run?.sizes.length ?? 0) - 1;
  return (
    <Figure title={t.reachTitle()} sources={[answer]} tools={<Presets />}>
      <div class="reach-bench">
        <div class="stack">
          <Control setting={settings.scale} tone="c" show={tenths} />
          <Control setting={settings.length} />
          <div class="controls">
            <Control setting={settings.units} />
            <Control setting={settings.clip} />
          </div>
          {run && (
            <>
              <Change label={t.sizeAt({ distance })} to={run.sizes[distance]} tone="error" testId="farthest" />
              {run.clipped && <Change label={t.wholeLength()} from={run.length} to={run.used_length} testId="whole" />}
              <Change label={t.largest()} from={run.largest} to={run.largest_after} testId="largest" />
            </>
          )}
        </div>
        {run && (
          <div>
            <DistanceChart
              span={[1e-12, 1e6]}
              lines={[
                { label: "RNN", tone: "error", width: 3, values: run.sizes },
                ...(run.clipped
                  ? [{ label: t.afterClip(), tone: "c", width: 3, dash: [8, 4], values: run.clipped }]
                  : []),
              ]}
            />
            <SeedFold seed={settings.seed} />
          </div>
        )}
      </div>
    </Figure>
  );
}
