/** The settings that a comparison of forecasts can vary. */
import type { ForecastPlan, Ticks as TickedSettings } from "../../generated/labs";
import { cellOf, cellOptions } from "../../lab/cells";
import { columnTitle } from "../../lab/data/dataset";
import { ComparePanel } from "../../lab/experiments/ComparePanel";
import { isHidden } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Toggle } from "../../platform/ui/inputs";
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

const { cells, windows, sizes, seeds } = settings;

/** The usual values, the one that is set, and any that a link has ticked. */
const counts = (usual: number[], set: number, ticked: number[]): number[] =>
  [...new Set([...usual, ...ticked, ...(set ? [set] : [])])].sort((a, b) => a - b);

type TicksProps<T> = { name: string; label: string; ticked: { value: T[] }; options: T[]; title?(option: T): string };

function Ticks<T>({ name, label, ticked, options, title = String }: TicksProps<T>) {
  if (isHidden(name) || options.length === 0) return null;
  const set = (option: T, on: boolean) => options.filter((one) => (one === option ? on : ticked.value.includes(one)));
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="row ticks">
        {options.map((option) => (
          <Toggle
            key={option}
            name={`${name}-${option}`}
            label={title(option)}
            value={ticked.value.includes(option)}
            onChange={(on) => (ticked.value = set(option, on))}
          />
        ))}
      </div>
    </fieldset>
  );
}

const ticksFor = (further: string[]): TickedSettings => ({
  cells: cells.value.flatMap((key) => cellOf(key) ?? []),
  windows: windows.value,
  sizes: sizes.value,
  inputs: further.filter((name) => inputsTicked.value.includes(name)),
  seeds: seeds.value,
});

export const compare = (jobs: ForecastJobs, { axis, input_groups }: ForecastPlan) =>
  jobs.perform("compare", (job) => {
    const [asked, ticks] = [chosenSettings(), ticksFor(input_groups.flat())];
    const args = { ...job.dataset, settings: asked, ticks };
    return job.compare("forecast.experiment.run", args, (comparison) => ({ axis, asked, ticks, comparison }));
  });

export function Comparing({ jobs, plan, ready }: { jobs: ForecastJobs; plan?: ForecastPlan; ready: boolean }) {
  const [further, cellTitles] = [plan?.input_groups.flat() ?? [], cellOptions()];
  const ticks = ticksFor(further);
  // Python tries a category's columns together, as it does sin and cos.
  const inputs = plan?.input_groups.filter((group) => group.some((name) => ticks.inputs.includes(name))).length ?? 0;
  const sets = [ticks.cells.length, ticks.windows.length, ticks.sizes.length, inputs + (inputs > 1 ? 2 : 1)];
  return (
    <ComparePanel
      {...{ lab, jobs, ready }}
      count={sets.reduce((count, size) => count * (size || 1), ticks.seeds)}
      onStart={() => plan && compare(jobs, plan)}
      hint={further.length === 0 && t.compareInputs()}
    >
      <Ticks
        name="cells"
        label={t.cell()}
        ticked={cells}
        options={Object.keys(cellTitles)}
        title={(key) => cellTitles[key]()}
      />
      <Ticks
        name="windows"
        label={t.windowIn({ unit: stepUnit(plan?.axis) })}
        ticked={windows}
        options={counts(WINDOWS[plan?.axis.step ?? ""] ?? WINDOWS.other, settings.window.value, windows.value)}
      />
      <Ticks name="sizes" label={t.units()} ticked={sizes} options={counts(SIZES, settings.units.value, sizes.value)} />
      <Control setting={seeds} compact />
      <Ticks
        name="inputs"
        label={t.inputsTried()}
        ticked={inputsTicked}
        options={further}
        title={(name) => columnTitle(work.focus.value.source, name)}
      />
    </ComparePanel>
  );
}
