/** The settings that a comparison of forecasts can vary. */
import type { Comparison, ForecastPlan, Ticks as TickedSettings } from "../../generated/labs";
import { cellOf, cellOptions } from "../../lab/cells";
import { columnTitle } from "../../lab/data/dataset";
import { ComparePanel } from "../../lab/experiments/ComparePanel";
import { Ticks } from "../../lab/experiments/Ticks";
import { isHidden } from "../../platform/state/page";
import type { Setting } from "../../platform/state/settings";
import { Control } from "../../platform/ui/Control";
import { stepUnit } from "./describe";
import { type ForecastJobs, lab } from "./lab";
import { chosenSettings, settings } from "./settings";
import { t } from "./strings";
import { inputsTicked, work } from "./workspace";

const WINDOWS: Record<string, number[]> = {
  hour: [6, 12, 24, 48],
  day: [3, 7, 14, 30],
  business_day: [3, 5, 10, 20],
  month: [3, 6, 12, 24],
  other: [2, 4, 8, 16],
};
const SIZES = [4, 16, 32];

/** The usual values, the one that is set, and any that a link has ticked. */
function counts(usual: number[], set: number, ticked: number[]): [number, string][] {
  const all = new Set([...usual, ...ticked, ...(set ? [set] : [])]);
  return [...all].sort((a, b) => a - b).map((count) => [count, String(count)]);
}

function SettingTicks<T>({
  setting,
  label,
  options,
}: {
  setting: Setting<T[]>;
  label: string;
  options: [T, string][];
}) {
  if (isHidden(setting.name)) return null;
  const onChange = (ticked: T[]) => {
    setting.value = ticked;
  };
  return <Ticks name={setting.name} value={setting.value} {...{ label, options, onChange }} />;
}

function ticksFor(further: string[]): TickedSettings {
  const { cells, windows, sizes, seeds } = settings;
  return {
    cells: cells.value.flatMap((key) => cellOf(key) ?? []),
    windows: windows.value,
    sizes: sizes.value,
    inputs: further.filter((name) => inputsTicked.value.includes(name)),
    seeds: seeds.value,
  };
}

export const compare = (jobs: ForecastJobs, { axis, inputs }: ForecastPlan) =>
  jobs.perform("compare", async (job) => {
    const [asked, ticks] = [chosenSettings(), ticksFor(inputs)];
    const keep = (comparison: Comparison) => job.keepComparison({ axis, asked, ticks, comparison });
    await keep(await job.call("forecast.experiment.run", { ...job.dataset, settings: asked, ticks }, keep));
  });

export function Comparing({ jobs, plan, ready }: { jobs: ForecastJobs; plan?: ForecastPlan; ready: boolean }) {
  const { cells, windows, sizes, seeds } = settings;
  const further = plan?.inputs ?? [];
  const ticks = ticksFor(further);
  const { inputs } = ticks;
  const inputSets = inputs.length > 1 ? inputs.length + 2 : inputs.length + 1;
  const total = [ticks.cells, ticks.windows, ticks.sizes].reduce(
    (count, { length }) => count * (length || 1),
    inputSets * ticks.seeds,
  );
  return (
    <ComparePanel
      {...{ lab, jobs, ready }}
      count={total}
      onStart={() => plan && compare(jobs, plan)}
      hint={further.length === 0 && t.compareInputs()}
    >
      <SettingTicks
        setting={cells}
        label={t.cell()}
        options={Object.entries(cellOptions()).map(([name, title]) => [name, title()])}
      />
      <SettingTicks
        setting={windows}
        label={t.windowIn({ unit: stepUnit(plan?.axis) })}
        options={counts(WINDOWS[plan?.axis.step ?? ""] ?? WINDOWS.other, settings.window.value, windows.value)}
      />
      <SettingTicks setting={sizes} label={t.units()} options={counts(SIZES, settings.units.value, sizes.value)} />
      <Control setting={seeds} compact />
      {further.length > 0 && (
        <Ticks
          name="inputs"
          label={t.inputsTried()}
          options={further.map((name) => [name, columnTitle(work.focus.value.source, name)])}
          value={inputs}
          onChange={(ticked) => {
            inputsTicked.value = ticked;
          }}
        />
      )}
    </ComparePanel>
  );
}
