/** The classifying lab: its settings and its own tabs, in the frame that both labs share. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Bench } from "../../lab/Bench";
import { usePicker } from "../../lab/data/usePicker";
import { ComparePanel } from "../../lab/experiments/ComparePanel";
import { useJobs } from "../../lab/jobs";
import { RunList } from "../../lab/RunList";
import { UsePanel } from "../../lab/UsePanel";
import { isHidden, page } from "../../platform/state/page";
import { Control } from "../../platform/ui/Control";
import { Fold } from "../../platform/ui/Fold";
import { showFigure } from "../../platform/ui/reveal";
import { Answers } from "./Answers";
import { DataPanel } from "./DataPanel";
import { said } from "./describe";
import { Inside } from "./Inside";
import { showExample } from "./InsideInput";
import { lab } from "./lab";
import { ResultPanel } from "./ResultPanel";
import { chosenCell, chosenSettings, settings, withOurs } from "./settings";
import { TABS, t } from "./strings";
import { type Summary, work } from "./workspace";
import "./classify.css";

function SettingsSide({ sensors }: { sensors: boolean }) {
  const { cell, units, examples, seed, shuffle, rate, steps, window } = settings;
  const more = [examples, units, ...(sensors || window.value ? [window] : []), seed, rate, steps];
  // A link or an experiment may change a setting, and it must not then act unseen.
  const isChanged = [...more, shuffle].some(({ value, fallback }) => value !== fallback);
  const opened = useSignal(isChanged);
  useLayoutEffect(() => {
    if (isChanged) opened.value = true;
  }, [isChanged]);
  return (
    <div class="bench-side classify-side">
      <Control setting={cell} bare compact />
      <Fold summary={t.more()} state={opened}>
        <div class="bench-side">
          {more.map((setting) => (
            <Control key={setting.name} setting={setting} compact />
          ))}
          <Control setting={shuffle} />
          {!isHidden(shuffle.name) && <p class="hint">{t.shuffleHint()}</p>}
        </div>
      </Fold>
    </div>
  );
}

export function Workbench() {
  const [jobs, picker, run] = [useJobs(lab), usePicker(lab, "classify.understand"), work.chosen.value];
  // In the lesson, looking inside is a figure of its own.
  const insideIsTab = page.embed.value || isHidden("figure-inside");

  function lookAt(example?: Summary["mistakes"][number]) {
    if (example) showExample(example);
    if (insideIsTab) settings.tab.value = "inside";
    else showFigure("inside");
  }
  const compare = () =>
    jobs.perform("compare", (job) => {
      const asked = chosenSettings();
      const args = { ...job.dataset, settings: asked, seeds: settings.seeds.value };
      return job.compare("classify.compare_cells", args, (summary) => ({ asked, summary }));
    });

  return (
    <Bench
      {...{ lab, jobs }}
      title={t.labTitle()}
      tabs={TABS}
      panels={{
        data: <DataPanel picker={picker} />,
        result: <ResultPanel jobs={jobs} onLook={lookAt} />,
        inside: insideIsTab && <Inside jobs={jobs} />,
        compare: (
          <ComparePanel
            {...{ lab, jobs }}
            count={withOurs(chosenCell()).length * settings.seeds.value}
            ready={!picker.unsettled}
            onStart={compare}
          >
            <Control setting={settings.seeds} compact />
          </ComparePanel>
        ),
        use: <UsePanel lab={lab}>{(inUse) => <Answers {...inUse} />}</UsePanel>,
        records: <RunList lab={lab} jobs={jobs} />,
      }}
      watching={["inside"]}
      reading={picker.answer}
      unsettled={picker.unsettled}
      status={said(run?.summary?.findings ?? [])[0]}
    >
      <SettingsSide sensors={picker.understood?.overview?.kind === "sensors"} />
    </Bench>
  );
}
