/** One-button experiments: tick what to try, and see whether the differences are more than seeds or luck would make. */
import { batch, useSignal } from "@preact/signals";
import type { ForecastPlan, Group, ProjectExperiment } from "../../generated/labs";
import { columnTitle } from "../../lab/data/dataset";
import { ExperimentView } from "../../lab/experiments/ExperimentView";
import { Ticks } from "../../lab/experiments/Ticks";
import { isHidden } from "../../platform/state/page";
import type { Setting } from "../../platform/state/settings";
import { Control } from "../../platform/ui/Control";
import { Select } from "../../platform/ui/inputs";
import { said, stepUnit } from "./describe";
import { chosenIn, experimentAccount, experimentOf, experimentTitle, groupParts } from "./experiment";
import type { Jobs } from "./jobs";
import { Sentences } from "./ResultPanels";
import { adoptSettings, CELLS, settings } from "./settings";
import { t } from "./strings";
import { offerUndo, Undo } from "./Undo";
import { experiments, focus, removeExperiment, setFocus } from "./workspace";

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

function mostlyUncorrected({ comparison: { groups } }: ProjectExperiment): boolean {
  const runs = groups.flatMap((group) => group.runs);
  return groups[0].transform === "trend_season" && 2 * runs.filter((run) => run.learned).length < runs.length;
}

type Props = { jobs: Jobs; plan?: ForecastPlan; ready: boolean; onOpened(): void };

export function ComparePanel({ jobs, plan, ready, onOpened }: Props) {
  const { cells, windows, sizes, seeds } = settings;
  const picked = useSignal<string | null>(null);
  const inputsTicked = useSignal<string[]>([]);
  const further = plan?.inputs ?? [];
  const inputs = further.filter((name) => inputsTicked.value.includes(name));
  const ticks = { cells: cells.value, windows: windows.value, sizes: sizes.value, inputs, seeds: seeds.value };
  const inputSets = inputs.length > 1 ? inputs.length + 2 : inputs.length + 1;
  const total = [ticks.cells, ticks.windows, ticks.sizes].reduce(
    (count, { length }) => count * (length || 1),
    inputSets * ticks.seeds,
  );
  const kept = experiments.value;
  const shown =
    kept.find(({ id }) => id === picked.value) ?? kept.findLast(({ fingerprint }) => fingerprint === plan?.fingerprint);

  /** An experiment brings its data and its settings along. */
  function pick(experiment: ProjectExperiment) {
    batch(() => {
      picked.value = experiment.id;
      if (
        JSON.stringify(experiment.source) !== JSON.stringify(focus.value.source) ||
        experiment.file !== focus.value.file
      )
        setFocus(experiment, null);
      adoptSettings(experiment.asked);
      [cells.value, windows.value, sizes.value] = [
        experiment.ticks.cells,
        experiment.ticks.windows,
        experiment.ticks.sizes,
      ];
      [inputsTicked.value, seeds.value] = [experiment.ticks.inputs, experiment.ticks.seeds];
    });
  }
  function openAsRun(experiment: ProjectExperiment, group: Group) {
    pick(experiment);
    const { cell, window, units } = group;
    const asked = { ...experiment.asked, cell, window, units };
    adoptSettings(asked);
    jobs.train(asked, undefined, group.inputs);
    onOpened();
  }

  const chosenGroup = shown && chosenIn(shown);
  const [headline, ...reasons] = shown?.comparison.findings ?? [];
  return (
    <>
      <div class="controls bench-ticks">
        <SettingTicks
          setting={cells}
          label={t.cell()}
          options={Object.entries(CELLS).map(([name, title]) => [name as keyof typeof CELLS, title()])}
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
            options={further.map((name) => [name, columnTitle(focus.value.source, name)])}
            value={inputs}
            onChange={(ticked) => {
              inputsTicked.value = ticked;
            }}
          />
        )}
        <button
          type="button"
          class="primary"
          data-testid="compare"
          disabled={!ready || jobs.busy}
          onClick={() => {
            picked.value = null;
            if (plan) jobs.compare(ticks, plan);
          }}
        >
          {t.compareStart({ count: total })}
        </button>
      </div>
      {shown && shown.comparison.groups.length > 0 ? (
        <ExperimentView experiment={experimentOf(shown)}>
          {headline && (
            <p
              class={`notice notice-${shown.comparison.winner ? "good" : "info"}`}
              data-testid="experiment-verdict"
              data-code={headline.code}
              data-done={shown.comparison.done}
            >
              {said([headline], shown.source)}
            </p>
          )}
          {reasons.length > 0 && <Sentences of={reasons} source={shown.source} testId="experiment-findings" />}
          <p class="hint">
            {experimentAccount(shown)} {mostlyUncorrected(shown) && t.tryAlone()}
          </p>
          {chosenGroup && (
            <button
              type="button"
              data-testid="open-chosen"
              disabled={jobs.busy}
              onClick={() => openAsRun(shown, chosenGroup)}
            >
              {t.openChosen({ setting: groupParts(shown, chosenGroup).join(" · ") })}
            </button>
          )}
        </ExperimentView>
      ) : (
        <div class="bench-empty">
          <p>{t.compareAbout()}</p>
          {further.length === 0 && <p>{t.compareInputs()}</p>}
        </div>
      )}
      <div class="row bench-views">
        {kept.length > 0 && (
          <Select<string | undefined>
            bare
            name="experiment"
            label={t.experiment()}
            value={shown?.id}
            options={[
              ...(shown ? [] : [[undefined, t.earlierExperiments()] as [undefined, string]]),
              ...kept.map((one): [string, string] => [one.id, experimentTitle(one)]),
            ]}
            onChange={(id) => kept.filter((one) => one.id === id).forEach(pick)}
          />
        )}
        {shown && (
          <button
            type="button"
            class="quiet"
            disabled={jobs.busy}
            onClick={() => offerUndo(() => t.undoExperiment({ number: shown.number }), removeExperiment(shown))}
          >
            {t.remove()}
          </button>
        )}
        <Undo />
      </div>
    </>
  );
}
