import { useLayoutEffect } from "preact/hooks";
import { addToTally, oldTallies, type Race, raceKey, resultsBySeed } from "../../figures/race/races";
import { SeedPlot } from "../../figures/race/SeedPlot";
import limits from "../../generated/limits.json";
import type { Run } from "../../platform/python/hooks";
import { isHidden } from "../../platform/state/page";
import { Button } from "../../platform/ui/Button";
import { Fold } from "../../platform/ui/Fold";
import { t as ui } from "../../platform/ui/strings";
import { t } from "./strings";

const SEEDS = limits.race.seeds.max;

type Props = { race: Race; survey: Run<"race.survey">; onStart(): void };

function SurveyButton({ race, survey, onStart }: Props) {
  // Each seed is kept as it ends, so Stop keeps what is done.
  useLayoutEffect(() => {
    for (const { seed, passed_at } of survey.progress) addToTally(race, seed, passed_at);
  }, [survey.progress]);
  useLayoutEffect(() => survey.stop, [raceKey(race)]);
  const start = () => {
    onStart();
    survey.start(race);
  };
  if (survey.state !== "running") {
    return <Button class="primary" icon="play" label={t.survey({ count: SEEDS })} testId="survey" onClick={start} />;
  }
  return (
    <Button label={`${survey.progress.length} / ${SEEDS} · ${ui.stop()}`} testId="stop-survey" onClick={survey.stop}>
      <progress aria-label={ui.progress()} value={survey.progress.length / SEEDS} />
    </Button>
  );
}

function OldTallies() {
  return (
    <Fold summary={t.oldTallies()}>
      <p class="hint">{t.oldRules()}</p>
      {Object.entries(oldTallies.value).map(([conditions, results]) => {
        const [distance, steps, ...starts] = conditions.split(",");
        return (
          <div key={conditions} data-testid="old-tally">
            <p class="chart-title">{t.oldTally({ distance, steps, starts: starts.join(" · ") })}</p>
            <SeedPlot results={results} steps={Number(steps)} />
          </div>
        );
      })}
    </Fold>
  );
}

/** The seeds that were raced with these settings. */
export function Tally(props: Props & { watched: boolean }) {
  const results = resultsBySeed(props.race);
  return (
    <div class="memory-tally stack" data-testid="tally" data-watch={props.watched || undefined}>
      <div class="spread">
        <p class="chart-title">{t.tallyTitle()}</p>
        {!isHidden("seed") && <SurveyButton {...props} />}
      </div>
      {Object.keys(results).length > 0 && <SeedPlot results={results} steps={props.race.steps} />}
      {Object.keys(oldTallies.value).length > 0 && <OldTallies />}
    </div>
  );
}
