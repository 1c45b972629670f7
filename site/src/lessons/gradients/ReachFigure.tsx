/** The gradient against distance, in an untrained RNN. */
import { batch } from "@preact/signals";
import { Change } from "../../figures/reach/Change";
import { ReachBench } from "../../figures/reach/DistanceChart";
import { useCall } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Figure } from "../../platform/ui/Figure";
import { tenths } from "../../platform/ui/format";
import { Segments } from "../../platform/ui/inputs";
import type { Line } from "../../platform/ui/LineChart";
import { settings } from "./settings";
import { t } from "./strings";

const { length, scale, units, clip, seed } = settings;
const PRESETS = [
  { label: t.vanishing, scale: 0.5, clip: false },
  { label: t.exploding, scale: 3, clip: false },
  { label: t.clipped, scale: 3, clip: true },
];

function Presets() {
  const active = PRESETS.findIndex(
    (one) => one.scale === scale.value && one.clip === clip.value && units.value === "16",
  );
  const options = PRESETS.map(({ label }, index): [number, string] => [index, label()]);
  const apply = (index: number) =>
    batch(() => {
      scale.value = PRESETS[index].scale;
      clip.value = PRESETS[index].clip;
      units.value = "16";
    });
  return <Segments bare label={t.presets()} value={active} options={options} onChange={apply} />;
}

export function ReachFigure() {
  const network = { scale: scale.value, units: Number(units.value), seed: seed.value };
  const answer = useCall("gradients.reach", { ...network, length: length.value, clip: clip.value });
  const run = answer.data;
  const lines: Line[] = run ? [{ label: "RNN", tone: "error", values: run.sizes }] : [];
  if (run?.clipped) lines.push({ label: t.afterClip(), tone: "c", dash: [8, 4], values: run.clipped });
  const distance = (run?.sizes.length ?? 0) - 1;
  return (
    <Figure title={t.reachTitle()} sources={[answer]} tools={!isHidden("scale") && <Presets />}>
      <ReachBench lines={lines} span={[1e-12, 1e6]} seed={seed}>
        <Control setting={scale} tone="c" show={tenths} />
        <Control setting={length} />
        <div class="controls">
          <Control setting={units} />
          <Control setting={clip} />
        </div>
        {run && <Change label={t.sizeAt({ distance })} to={run.sizes[distance]} tone="error" testId="farthest" />}
        {run?.clipped && <Change label={t.wholeLength()} from={run.length} to={run.used_length} testId="whole" />}
        {run && <Change label={t.largest()} from={run.largest} to={run.largest_after} testId="largest" />}
      </ReachBench>
    </Figure>
  );
}
