/** The student's cell against the three, over ten seeds, and where it can go from there. */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { THREE } from "../../../figures/race/contestants";
import { USUAL } from "../../../figures/race/races";
import { SeedPlot } from "../../../figures/race/SeedPlot";
import limits from "../../../generated/limits.json";
import { keepCell, type OwnCell, sameFormulas } from "../../../lab/cells";
import { useJob } from "../../../platform/python/hooks";
import { follow } from "../../../platform/state/links";
import { page } from "../../../platform/state/page";
import { Button } from "../../../platform/ui/Button";
import { JobControls } from "../../../platform/ui/JobControls";
import { settings } from "../settings";
import { setReported } from "./CellReport";
import { raceOf, races, rules, verdict } from "./races";
import { t } from "./strings";

export const contestants = () => [{ name: "own", label: t.own(), tone: "candidate", dash: undefined }, ...THREE];

/** It lives above the tabs, so that a race goes on while the student looks inside. Another cell ends it. */
export function useCellRace(cell: OwnCell | undefined) {
  const job = useJob("code.workshop.race_ten_seeds");
  const racing = useSignal<OwnCell | null>(null);
  const isCurrent = Boolean(cell && racing.value && sameFormulas(cell, racing.value));
  useLayoutEffect(() => {
    if (cell && !isCurrent) job.stop();
  }, [Boolean(cell), isCurrent]);

  async function start(given: OwnCell) {
    racing.value = given;
    const result = await job.start({ cell: given });
    if (!result) return;
    // A race outlives its cell, and a later cell of the same name must not take its place.
    const name = keepCell(given, (key) => races.items.get(key)?.cell);
    races.put(name, { ...result, cell: { ...given, name } });
  }
  const shown = isCurrent || job.state === "running";
  return { job, start, shown, last: racing.value, sources: shown ? [job] : [] };
}

type Props = { race: ReturnType<typeof useCellRace>; cell?: OwnCell; ready(): Promise<OwnCell | undefined> };

export function Race({ race: { job, start, shown, last }, cell, ready }: Props) {
  // While the code is being changed there is no cell, and the last race stays in view.
  const subject = cell ?? (settings.own.value && last);
  const [key, finished] = (job.state !== "running" && subject && raceOf(subject)) || [];
  const sofar = shown ? job.progress : [];
  const results = finished?.results ?? Object.fromEntries(sofar.map(({ seed, passed_at }) => [seed, passed_at]));
  const count = Object.keys(results).length;
  const onStart = () => ready().then((made) => made && start(made));
  const goTo = (route: string) => () => cell && follow({ route }, { cell: keepCell(cell) });
  function report() {
    if (key) setReported(key, true);
    settings.tab.value = "report";
  }
  return (
    <>
      <div class={job.state === "running" ? undefined : "workshop-resting"}>
        <JobControls run={job} onStart={onStart} share={count / limits.race.seeds.max} label={t.race()} />
      </div>
      {count > 0 && <SeedPlot results={results} steps={finished?.steps ?? USUAL.steps} contestants={contestants()} />}
      {finished && (
        <>
          <p data-testid="race-verdict" role="status">
            {[...(cell ? [] : [t.beforeEdit()]), ...verdict(finished)].join(" ")}
          </p>
          <p class="hint">{rules(finished)}</p>
        </>
      )}
      {cell && (finished || settings.own.value) && (
        <div class="row">
          {finished && <Button label={t.toReport()} testId="to-report" onClick={report} />}
          {!page.embed.value && <Button label={t.toForecast()} testId="to-forecast" onClick={goTo("forecast")} />}
          {!page.embed.value && <Button label={t.toClassify()} testId="to-classify" onClick={goTo("classify")} />}
        </div>
      )}
    </>
  );
}
